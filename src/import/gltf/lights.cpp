#include "import/gltf/stages.hpp"

namespace rushlight::import::gltf {

namespace {

Light read_light(const Field& source) {
  using enum LightType;
  Light light;
  light.type = source["type"].word<LightType>({{"directional", directional}, {"point", point}, {"spot", spot}});
  light.direction = {.x = 0, .y = 0, .z = -1};
  const vec3 colour = glm::max(source["color"].vector_or(vec3(1)), 0.0F);
  light.colour = {.r = colour.r, .g = colour.g, .b = colour.b};
  light.intensity = std::max(source["intensity"].number_or(1), 0.0);

  // Some exporters write a range of 0 for none.
  const double range = source["range"].number_or(0);
  if (range > 0 && light.type != directional) light.range = range;

  if (light.type == spot) {
    const Field outer = source["spot"]["outerConeAngle"];
    if (outer) light.outer_cone = std::min(glm::degrees(outer.number()), 90.0);
    if (light.outer_cone <= 0) outer.fail_expecting("above 0");
    light.inner_cone = std::clamp(glm::degrees(source["spot"]["innerConeAngle"].number_or(0)), 0.0, light.outer_cone);
  }
  return light;
}

}  // namespace

std::vector<scene::NodeLight> read_lights(const Field& root, const Hierarchy& hierarchy) {
  const Field file_lights = root.extension("KHR_lights_punctual")["lights"];
  std::vector<scene::NodeLight> lights;
  for (uint node = 0; node < hierarchy.entries.size(); ++node) {
    const Hierarchy::Entry& entry = hierarchy.entries[node];
    const Field light = entry.source.extension("KHR_lights_punctual")["light"];
    if (entry.in_scene && light) lights.push_back({.node = node, .light = read_light(light.item_of(file_lights))});
  }
  return lights;
}

}  // namespace rushlight::import::gltf
