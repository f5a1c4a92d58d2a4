#include "bake/primitive.hpp"

#include <meshoptimizer.h>

#include <span>
#include <utility>

#include "bake/lods.hpp"
#include "bake/meshlets.hpp"
#include "bake/tangents.hpp"
#include "bake/vertices.hpp"

namespace rushlight::bake {

namespace {

void drop_tangents(scene::Primitive& mesh) {
  mesh.tangents.clear();
  for (scene::MorphTarget& target : mesh.morph_targets) {
    target.tangents.clear();
  }
}

/// The map that tangents follow: the base's, else the clearcoat's. Null if the mesh has coordinates for neither.
const scene::TextureUse* leading_normal_map(const scene::Primitive& mesh, const scene::Material& material) {
  for (const scene::Slot slot : {scene::Slot::normal, scene::Slot::clearcoat_normal}) {
    const std::optional<scene::TextureUse>& map = material.texture(slot);
    if (map && has_coordinates(mesh, *map)) return &*map;
  }
  return nullptr;
}

/// Welds, and leaves tangents exactly where a normal map will read them.
void prepare_triangles(scene::Primitive& mesh, const scene::Material& material) {
  const scene::TextureUse* normal_map = leading_normal_map(mesh, material);
  const bool mapped = normal_map != nullptr;
  // glTF says that tangents without normals are to be ignored.
  if (!mapped || mesh.normals.empty() || mesh.tangents.empty()) drop_tangents(mesh);
  if (mapped && mesh.normals.empty()) add_flat_normals(mesh);
  weld(mesh);
  if (mapped && mesh.tangents.empty()) add_tangents(mesh, *normal_map);
}

/// Vertices at one place share the normal of all the faces round it, weighted by area.
std::vector<vec3> smooth_normals(const BakedPrimitive& baked) {
  const std::vector<vec3>& positions = baked.vertices.positions;
  std::vector<uint> place_of(positions.size());
  meshopt_generatePositionRemap(place_of.data(), &positions.front().x, positions.size(), sizeof(vec3));

  std::vector<dvec3> sums(positions.size(), dvec3(0));
  for (const Meshlet& meshlet : std::span(baked.meshlets).first(baked.lods.front().meshlet_count)) {
    for (const uint bytes :
         std::span(baked.meshlet_triangles).subspan(meshlet.first_triangle, meshlet.triangle_count)) {
      const auto corner = [&](uint i) {
        return place_of[baked.meshlet_vertices[meshlet.first_vertex + (bytes >> 8 * i & 255)]];
      };
      const dvec3 first(positions[corner(0)]);
      const dvec3 face = glm::cross(dvec3(positions[corner(1)]) - first, dvec3(positions[corner(2)]) - first);
      for (uint i = 0; i < 3; ++i) sums[corner(i)] += face;
    }
  }

  std::vector<vec3> normals;
  normals.reserve(positions.size());
  for (const uint place : place_of) {
    normals.emplace_back(glm::length(sums[place]) > 0 ? glm::normalize(sums[place]) : dvec3(0, 1, 0));
  }
  return normals;
}

void measure(BakedPrimitive& baked) {
  const scene::Primitive& mesh = baked.vertices;
  for (const vec3 position : mesh.positions) {
    baked.bounds.include(position);
  }
  for (std::size_t i = 0; i < mesh.influences.size(); ++i) {
    const auto [joint, weight] = mesh.influences[i];
    if (weight == 0) continue;
    if (joint >= baked.joint_bounds.size()) baked.joint_bounds.resize(joint + 1);
    baked.joint_bounds[joint].include(mesh.positions[i / mesh.influences_per_vertex]);
  }
  for (const scene::MorphTarget& target : mesh.morph_targets) {
    Box& offsets = baked.morph_bounds.emplace_back(dvec3(0), dvec3(0));
    for (const vec3 offset : target.positions) {
      offsets.include(offset);
    }
  }
}

}  // namespace

BakedPrimitive bake_primitive(scene::Primitive source, const scene::Material& material) {
  BakedPrimitive baked{.vertices = std::move(source)};
  scene::Primitive& mesh = baked.vertices;
  if (mesh.topology == scene::Topology::triangles) {
    prepare_triangles(mesh, material);
    measure(baked);
    for (const DetailLevel& level : detail_levels(mesh, material, baked.joint_bounds)) {
      baked.lods.push_back(add_triangle_lod(baked, level));
    }
    for (const DetailLevel& level : outline_levels(mesh, baked.joint_bounds)) {
      baked.outline_lods.push_back(add_triangle_lod(baked, level));
    }
    // A meshlet's vertices then mostly share cache lines.
    order_vertices_by_use(mesh, baked.meshlet_vertices);
    if (mesh.normals.empty() && !mesh.positions.empty()) baked.fur_normals = smooth_normals(baked);
  } else {
    baked.lods.push_back(add_quad_lod(baked));
    measure(baked);
  }
  mesh.indices = std::vector<uint>();
  return baked;
}

}  // namespace rushlight::bake
