#include "passes/lighting/lighting.hpp"

#include <algorithm>
#include <cmath>

#include "passes/cells/cells.hpp"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

uint filter_bit(const Light& light) {
  const ShadowFilter filter = filter_of(light);
  if (filter == ShadowFilter::sharp) return 0;
  if (filter == ShadowFilter::variance) return lights_variance;
  return light.type == LightType::directional ? lights_soft_cascades : lights_soft_maps;
}

bool has_area(const LightData& light) {
  return light.radius != 0 || light.half_length != 0 || light.smoothness_bias != 0;
}

LightData light_data(const Light& light, dvec3 origin, uvec2 maps) {
  const bool is_directional = light.type == LightType::directional;
  const bool is_point = light.type == LightType::point;
  LightData data{
      .position = to_glm(light.position) - origin,
      .inverse_range = static_cast<float>(1 / light.range),
      .intensity = glm::clamp(dvec3(to_glm(light.colour)) * light.intensity, -1e30, 1e30),
      .first_map = maps.x,
      .direction = is_point && light.length == 0 ? dvec3(0) : glm::normalize(to_glm(light.direction)),
      .map_count = maps.y,
      .cone_offset = 1,
      .radius = static_cast<float>(is_directional ? std::sin(glm::radians(light.angular_radius)) : light.radius),
      .half_length = static_cast<float>(is_point ? light.length / 2 : 0),
      .smoothness_bias = static_cast<float>(light.smoothness_bias),
      .shadow_filter = maps.y > 0 ? filter_bit(light) : 0};
  if (light.type == LightType::spot) {
    const double outer = glm::radians(light.outer_cone);
    const double scale = 1 / std::max(std::cos(glm::radians(light.inner_cone)) - std::cos(outer), 1e-5);
    data.cone_scale = static_cast<float>(scale);
    data.cone_offset = static_cast<float>(-std::cos(outer) * scale);
    data.outer_cone = dvec2(std::cos(outer), std::sin(outer));
  }
  return data;
}

void bin_lights(Graph& graph, const Frame& frame, Lighting& lighting) {
  lighting.grid = grid_for(frame, lighting.local_count);
  if (lighting.local_count == 0) return;
  lighting.cells = cell_words(graph, "lighting.cells", lighting.grid);
  auto pass = graph.compute("lighting.bin", shaders::lighting_bin);
  pass.dispatch(binning_groups(lighting.grid), BinLights{.camera = frame.camera,
                                                         .grid = lighting.grid,
                                                         .items = pass.read(lighting.local_lights),
                                                         .cells = pass.write(lighting.cells),
                                                         .item_count = lighting.local_count});
}

}  // namespace

std::vector<KeyedLight> lights_in_view(std::span<const KeyedLight> lights, const Viewpoint& camera) {
  std::vector<KeyedLight> seen;
  std::ranges::copy_if(lights, std::back_inserter(seen), [&](const KeyedLight& each) {
    const Light& light = each.light;
    if (light.intensity == 0 || light.colour == Colour{}) return false;
    return light.type == LightType::directional || camera.sees(to_glm(light.position), light.range);
  });
  return seen;
}

std::vector<KeyedLight> allowed_by(const Settings& settings, std::vector<KeyedLight> lights) {
  const bool sizes = setting::area_lights_enabled(settings);
  const bool soft = setting::soft_shadows_enabled(settings);
  const bool variance = setting::variance_shadows_enabled(settings);
  for (auto& [key, light] : lights) {
    if (!sizes) light.radius = light.length = light.angular_radius = light.smoothness_bias = 0;
    if (!(filter_of(light) == ShadowFilter::variance ? variance : soft)) light.shadow_filter = ShadowFilter::sharp;
  }
  return lights;
}

LightingData Lighting::read_by(Pass& pass) const {
  return {.directional_lights = pass.read(directional_lights),
          .local_lights = pass.read(local_lights),
          .cells = pass.read(cells),
          .probes = probes.read_by(pass),
          .shadows = shadows.read_by(pass),
          .grid = grid,
          .environment = ambient.environment,
          .clouds = ambient.clouds.read_by(pass),
          .brdf_table = ambient.brdf_table,
          .directional_count = directional_count};
}

Lighting gather_lights(Graph& graph, const Frame& frame, std::span<const KeyedLight> lights, Shadows shadows,
                       const Ambient& ambient) {
  std::vector<LightData> directional;
  std::vector<LightData> local;
  std::vector<LightData> half_size;
  const std::size_t most_half_size = setting::soft_shadows_half_resolution(frame.settings) ? 3 : 0;
  uint features = 0;
  for (std::size_t i = 0; i < lights.size(); ++i) {
    const Light& light = lights[i].light;
    std::vector<LightData>& kind = light.type == LightType::directional ? directional : local;
    const LightData& data = kind.emplace_back(light_data(light, frame.viewpoint.eye, shadows.maps_of_light[i]));
    const bool is_half_size = (data.shadow_filter & lights_soft) != 0 && half_size.size() < most_half_size;
    if (is_half_size) half_size.push_back(data);
    features |= (has_area(data) ? lights_area : 0) | (is_half_size ? lights_half_size : data.shadow_filter);
  }
  Lighting lighting{.lights = {lights.begin(), lights.end()},
                    .directional_lights = graph.upload(directional),
                    .directional_count = static_cast<uint>(directional.size()),
                    .local_lights = graph.upload(local),
                    .local_count = static_cast<uint>(local.size()),
                    .shadows = std::move(shadows),
                    .ambient = ambient,
                    .features = features,
                    .half_size_lights = std::move(half_size)};
  lighting.ambient.clouds = ambient.clouds.measured_from(frame.viewpoint.eye);
  bin_lights(graph, frame, lighting);
  return lighting;
}

double depth_reached(const Light& light, const Viewpoint& camera) {
  if (light.type == LightType::directional) return 0;
  const dvec3 offset = to_glm(light.position) - camera.eye;
  return glm::dot(offset, camera.forward()) + std::min(light.range, 3 * glm::length(offset));
}

Frame out_to(const Frame& frame, double reach) {
  Frame air = frame;
  air.depths = {.nearest = std::min(frame.depths.nearest, reach / 256), .farthest = reach};
  return air;
}

Lighting binned_for_air(Graph& graph, const Frame& frame, Lighting lighting) {
  double reach = frame.depths.farthest;
  for (const KeyedLight& each : lighting.lights) reach = std::max(reach, depth_reached(each.light, frame.viewpoint));
  bin_lights(graph, out_to(frame, reach), lighting);
  return lighting;
}

}  // namespace rushlight::passes
