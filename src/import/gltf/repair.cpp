#include "import/gltf/repair.hpp"

#include <algorithm>
#include <span>

namespace rushlight::import::gltf {

namespace {

// Lengths are taken in doubles, which hold the square of any float, however large or small.

bool is_zero(dvec3 vector) {
  return glm::dot(vector, vector) == 0;
}

/// For each vertex, the normals of its triangles, summed by area.
std::vector<dvec3> surface_normals(const scene::Primitive& primitive) {
  std::vector<dvec3> sums(primitive.positions.size(), dvec3(0));
  if (primitive.topology != scene::Topology::triangles) return sums;
  for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
    const std::span<const uint> corners(&primitive.indices[first], 3);
    const auto position = [&](int corner) { return dvec3(primitive.positions[corners[corner]]); };
    const dvec3 normal = glm::cross(position(1) - position(0), position(2) - position(0));
    for (const uint vertex : corners) {
      sums[vertex] += normal;
    }
  }
  return sums;
}

void repair_normals(scene::Primitive& primitive) {
  std::vector<vec3>& normals = primitive.normals;
  if (std::ranges::all_of(normals, is_zero)) normals.clear();
  const auto stand_ins = std::ranges::any_of(normals, is_zero) ? surface_normals(primitive) : std::vector<dvec3>();
  for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
    const dvec3 normal = is_zero(normals[vertex]) ? stand_ins[vertex] : dvec3(normals[vertex]);
    normals[vertex] = is_zero(normal) ? dvec3(0, 0, 1) : glm::normalize(normal);
  }
}

void repair_tangents(scene::Primitive& primitive) {
  std::vector<vec4>& tangents = primitive.tangents;
  const auto has_no_direction = [](vec4 tangent) { return is_zero(dvec3(tangent)); };
  if (primitive.normals.empty() || std::ranges::all_of(tangents, has_no_direction)) tangents.clear();
  for (std::size_t vertex = 0; vertex < tangents.size(); ++vertex) {
    const dvec3 normal = primitive.normals[vertex];
    dvec3 direction(tangents[vertex]);
    // A tangent along the normal spans no plane, just as a zero one does not.
    if (glm::length(glm::cross(normal, direction)) <= 1e-4 * glm::length(direction)) {
      direction = glm::cross(std::abs(normal.y) < 0.9 ? dvec3(0, 1, 0) : dvec3(0, 0, 1), normal);
    }
    tangents[vertex] = vec4(glm::normalize(direction), tangents[vertex].w < 0 ? -1 : 1);
  }
}

/// A vertex with no weight follows its first joint. A joint with no weight may be any number, so it becomes 0.
void repair_weights(std::span<scene::Influence> influences) {
  double sum = 0;
  for (scene::Influence& influence : influences) {
    influence.weight = std::max(influence.weight, 0.0F);
    sum += influence.weight;
  }
  if (sum == 0) sum = influences.front().weight = 1;
  for (scene::Influence& influence : influences) {
    influence.weight = static_cast<float>(influence.weight / sum);
    if (influence.weight == 0) influence.joint = 0;
  }
}

}  // namespace

void repair(scene::Primitive& primitive) {
  repair_normals(primitive);
  repair_tangents(primitive);
  for (scene::MorphTarget& target : primitive.morph_targets) {
    if (primitive.normals.empty()) target.normals.clear();
    if (primitive.tangents.empty()) target.tangents.clear();
  }
  for (vec4& colour : primitive.colours) {
    colour = glm::clamp(colour, 0.0F, 1.0F);
  }
  for (std::size_t first = 0; first < primitive.influences.size(); first += primitive.influences_per_vertex) {
    repair_weights(std::span(primitive.influences).subspan(first, primitive.influences_per_vertex));
  }
}

}  // namespace rushlight::import::gltf
