#include <cmath>

#include "base/files.hpp"
#include "kit/glb/file.hpp"

namespace rushlight::kit {

namespace {

using glb::array_of, glb::File, glb::Json;

Json node_at(dvec3 position, Quat rotation) {
  return {{"translation", array_of(position)}, {"rotation", {rotation.x, rotation.y, rotation.z, rotation.w}}};
}

void add_part(File& file, const Part& part, bool skinned) {
  if (part.mesh.indices.empty() || part.copies.empty()) return;
  const std::size_t mesh = add_mesh(file, part, skinned);
  for (const mat4& copy : part.copies) {
    Json node{{"name", part.material.name}, {"mesh", mesh}};
    if (skinned) node["skin"] = 0;
    if (copy != mat4(1)) {
      for (int i = 0; i < 16; ++i) node["matrix"].push_back(copy[i / 4][i % 4]);
    }
    file.add_node(std::move(node));
  }
}

void add_lamp(File& file, const Lamp& lamp, const std::vector<Joint>& joints) {
  const Light& light = lamp.light;
  Json entry{{"name", lamp.name},
             {"type", light.type == LightType::directional ? "directional" : "point"},
             {"color", array_of(to_glm(light.colour))},
             {"intensity", light.intensity}};
  if (std::isfinite(light.range)) entry["range"] = light.range;
  const dvec3 origin = lamp.joint ? joints[*lamp.joint].position : vec3(0);
  Json node = node_at(to_glm(light.position) - origin, Camera::look_at({}, light.direction).rotation);
  node["name"] = lamp.name;
  file.extend(node, "KHR_lights_punctual")["light"] = file.add_light(std::move(entry));
  file.add_node(std::move(node), lamp.joint);
}

void add_camera(File& file, const Camera& camera) {
  const Json lens{{"yfov", glm::radians(camera.vertical_fov)}, {"znear", camera.near_plane}};
  Json node = node_at(to_glm(camera.position), camera.rotation);
  node["camera"] = file.add("cameras", {{"name", "main"}, {"type", "perspective"}, {"perspective", lens}});
  file.add_node(std::move(node));
}

}  // namespace

void save_glb(const Model& model, const std::filesystem::path& path) {
  File file;
  const bool skinned = !model.joints.empty();
  if (skinned) add_rig(file, model);
  for (const Part& part : model.parts) add_part(file, part, skinned);
  for (const Lamp& lamp : model.lamps) add_lamp(file, lamp, model.joints);
  if (model.camera) add_camera(file, *model.camera);
  replace_file(path, file.finish());
}

}  // namespace rushlight::kit
