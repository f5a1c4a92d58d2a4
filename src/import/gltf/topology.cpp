#include "import/gltf/topology.hpp"

#include <utility>

namespace rushlight::import::gltf {

namespace {

std::vector<uint> unroll_line_strip(const std::vector<uint>& strip) {
  std::vector<uint> lines;
  for (std::size_t i = 1; i < strip.size(); ++i) {
    lines.insert(lines.end(), {strip[i - 1], strip[i]});
  }
  return lines;
}

std::vector<uint> unroll_triangle_strip(const std::vector<uint>& strip) {
  std::vector<uint> triangles;
  for (std::size_t i = 0; i + 2 < strip.size(); ++i) {
    const std::size_t turn = i % 2;  // Every other triangle runs clockwise as it is stored.
    triangles.insert(triangles.end(), {strip[i], strip[i + 1 + turn], strip[i + 2 - turn]});
  }
  return triangles;
}

std::vector<uint> unroll_fan(const std::vector<uint>& fan) {
  std::vector<uint> triangles;
  for (std::size_t i = 2; i < fan.size(); ++i) {
    triangles.insert(triangles.end(), {fan[i - 1], fan[i], fan.front()});
  }
  return triangles;
}

}  // namespace

Mode mode_of(const Field& primitive) {
  const std::uint64_t code = primitive["mode"].whole_or(std::to_underlying(Mode::triangles));
  if (code > std::to_underlying(Mode::triangle_fan)) primitive["mode"].fail_expecting("0 to 6");
  return static_cast<Mode>(code);
}

scene::Topology topology_of(Mode mode) {
  if (mode == Mode::points) return scene::Topology::points;
  return mode < Mode::triangles ? scene::Topology::lines : scene::Topology::triangles;
}

std::vector<uint> unroll(Mode mode, std::vector<uint> indices) {
  switch (mode) {
    case Mode::points:
      break;
    case Mode::lines:
      indices.resize(indices.size() / 2 * 2);
      break;
    case Mode::triangles:
      indices.resize(indices.size() / 3 * 3);
      break;
    case Mode::line_loop:
      if (indices.size() > 2) indices.push_back(indices.front());
      return unroll_line_strip(indices);
    case Mode::line_strip:
      return unroll_line_strip(indices);
    case Mode::triangle_strip:
      return unroll_triangle_strip(indices);
    case Mode::triangle_fan:
      return unroll_fan(indices);
  }
  return indices;
}

}  // namespace rushlight::import::gltf
