#include <map>

#include "import/gltf/stages.hpp"

namespace rushlight::import::gltf {

namespace {

Camera read_camera(const Field& source) {
  using enum Projection;
  Camera camera;
  camera.projection = source["type"].word<Projection>({{"perspective", perspective}, {"orthographic", orthographic}});
  const Field lens = source[source["type"].text()];
  camera.near_plane = lens["znear"].number();
  camera.far_plane = lens["zfar"].number_or(camera.far_plane);

  if (camera.projection == perspective) {
    camera.vertical_fov = glm::degrees(lens["yfov"].number());
    if (camera.vertical_fov <= 0 || camera.vertical_fov >= 180) lens["yfov"].fail_expecting("between 0 and pi radians");
    if (camera.near_plane <= 0) lens["znear"].fail_expecting("above 0");
  } else {
    camera.height = 2 * std::abs(lens["ymag"].number());
    if (camera.height == 0) lens["ymag"].fail_expecting("above 0");
  }
  if (camera.far_plane <= camera.near_plane) lens["zfar"].fail_expecting("above znear");
  return camera;
}

}  // namespace

std::vector<scene::NodeCamera> read_cameras(const Field& root, const Hierarchy& hierarchy) {
  const Field file_cameras = root["cameras"];
  std::multimap<uint, uint> nodes_by_camera;
  for (uint node = 0; node < hierarchy.entries.size(); ++node) {
    const Hierarchy::Entry& entry = hierarchy.entries[node];
    const Field camera = entry.source["camera"];
    if (entry.in_scene && camera) nodes_by_camera.emplace(camera.index_into(file_cameras), node);
  }

  std::vector<scene::NodeCamera> cameras;
  for (const auto& [index, node] : nodes_by_camera) {
    const Field source = file_cameras.at(index);
    std::string name(source["name"].text_or(""));
    if (name.empty()) name = hierarchy.entries[node].source["name"].text_or("");
    if (name.empty()) name = std::to_string(index);
    cameras.push_back({.node = node, .name = std::move(name), .camera = read_camera(source)});
  }
  return cameras;
}

}  // namespace rushlight::import::gltf
