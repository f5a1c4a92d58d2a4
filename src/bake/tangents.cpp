// Mikkelsen, "Simulation of Wrinkled Surfaces Revisited" (2008). As in MikkTSpace, a vertex's tangent is the mean, by
// corner angle, of its triangles' unit tangents in the plane of its normal, taken apart for each handedness.

#include "bake/tangents.hpp"

#include <array>
#include <cmath>

#include "bake/vertices.hpp"

namespace rushlight::bake {

namespace {

dvec3 unit_or(dvec3 v, dvec3 fallback) {
  const double length = glm::length(v);
  return length > 0 ? v / length : fallback;
}

dvec3 unit_in_plane(dvec3 v, dvec3 normal) {
  return unit_or(v - normal * glm::dot(normal, v), dvec3(0));
}

vec3 face_normal(const std::array<dvec3, 3>& corners) {
  const dvec3 normal = unit_or(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), {0, 0, 1});
  return vec3(normal) + 0.0F;  // Turns -0 into 0, which welding would tell apart.
}

struct FaceTangent {
  dvec3 direction{};  ///< Zero if the triangle covers none of the texture.
  bool mirrored = false;
};

FaceTangent face_tangent(const scene::Primitive& mesh, uvec3 triangle, const scene::TextureUse& normal_map) {
  const std::vector<vec2>& uvs = mesh.uv_sets[normal_map.uv_set];
  const glm::dmat2 texture_from_uv(normal_map.texture_from_uv);
  const dvec2 uv_1 = texture_from_uv * (dvec2(uvs[triangle[1]]) - dvec2(uvs[triangle[0]]));
  const dvec2 uv_2 = texture_from_uv * (dvec2(uvs[triangle[2]]) - dvec2(uvs[triangle[0]]));
  const dvec3 edge_1 = dvec3(mesh.positions[triangle[1]]) - dvec3(mesh.positions[triangle[0]]);
  const dvec3 edge_2 = dvec3(mesh.positions[triangle[2]]) - dvec3(mesh.positions[triangle[0]]);

  // glTF's v runs down the image, so an unmirrored triangle has negative area in these coordinates.
  const double area = uv_1.x * uv_2.y - uv_2.x * uv_1.y;
  const dvec3 along_u = (edge_1 * uv_2.y - edge_2 * uv_1.y) * glm::sign(area);
  const dvec3 along_v = (edge_2 * uv_1.x - edge_1 * uv_2.x) * glm::sign(area);
  // Judged by the normals, not the winding, with which they may disagree.
  const dvec3 normal(mesh.normals[triangle[0]] + mesh.normals[triangle[1]] + mesh.normals[triangle[2]]);
  return {.direction = along_u, .mirrored = glm::dot(glm::cross(normal, along_u), along_v) > 0};
}

dvec3 corner_contribution(const scene::Primitive& mesh, uvec3 triangle, int corner, dvec3 direction) {
  const dvec3 normal(mesh.normals[triangle[corner]]);
  const dvec3 position(mesh.positions[triangle[corner]]);
  const dvec3 to_next = unit_in_plane(dvec3(mesh.positions[triangle[(corner + 1) % 3]]) - position, normal);
  const dvec3 to_previous = unit_in_plane(dvec3(mesh.positions[triangle[(corner + 2) % 3]]) - position, normal);
  return unit_in_plane(direction, normal) * std::acos(glm::clamp(glm::dot(to_next, to_previous), -1.0, 1.0));
}

vec3 finished_tangent(dvec3 sum, dvec3 normal) {
  constexpr double cancelled_out = 1e-6;
  const dvec3 any_axis = std::abs(normal.x) < 0.9 ? dvec3(1, 0, 0) : dvec3(0, 1, 0);
  return unit_in_plane(glm::length(sum) > cancelled_out ? sum : any_axis, normal);
}

}  // namespace

void add_flat_normals(scene::Primitive& triangles) {
  unweld(triangles);
  const std::vector<vec3>& positions = triangles.positions;
  for (scene::MorphTarget& target : triangles.morph_targets) {
    target.normals.clear();
  }
  for (std::size_t first = 0; first < positions.size(); first += 3) {
    const std::array<dvec3, 3> corners{positions[first], positions[first + 1], positions[first + 2]};
    const vec3 normal = face_normal(corners);
    triangles.normals.insert(triangles.normals.end(), 3, normal);

    for (scene::MorphTarget& target : triangles.morph_targets) {
      if (target.positions.empty()) continue;
      std::array<dvec3, 3> moved = corners;
      for (std::size_t corner = 0; corner < 3; ++corner) {
        moved[corner] += target.positions[first + corner];
      }
      target.normals.insert(target.normals.end(), 3, face_normal(moved) - normal);
    }
  }
}

void add_tangents(scene::Primitive& triangles, const scene::TextureUse& normal_map) {
  // Each vertex v is first made two: 2v for its plain triangles and 2v + 1 for its mirrored ones.
  std::vector<dvec3> sums(triangles.positions.size() * 2, dvec3(0));
  std::vector<uint>& indices = triangles.indices;
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const uvec3 triangle(indices[first], indices[first + 1], indices[first + 2]);
    const FaceTangent face = face_tangent(triangles, triangle, normal_map);
    for (int corner = 0; corner < 3; ++corner) {
      const uint half = triangle[corner] * 2 + (face.mirrored ? 1 : 0);
      sums[half] += corner_contribution(triangles, triangle, corner, face.direction);
      indices[first + corner] = half;
    }
  }

  constexpr uint unseen = ~0U;
  std::vector<uint> vertex_of_half(sums.size(), unseen);
  std::vector<uint> sources;
  std::vector<vec4> tangents;
  for (uint& index : indices) {
    // A triangle that covers none of the texture has no handedness of its own, and takes its neighbours'.
    const uint half = sums[index] == dvec3(0) && sums[index ^ 1U] != dvec3(0) ? index ^ 1U : index;
    if (vertex_of_half[half] == unseen) {
      vertex_of_half[half] = static_cast<uint>(sources.size());
      sources.push_back(half / 2);
      tangents.emplace_back(finished_tangent(sums[half], triangles.normals[half / 2]), half % 2 == 0 ? 1 : -1);
    }
    index = vertex_of_half[half];
  }
  gather_vertices(triangles, sources);
  triangles.tangents = std::move(tangents);
}

}  // namespace rushlight::bake
