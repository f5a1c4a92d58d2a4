#include "bake/primitive.hpp"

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
      add_triangle_lod(baked, level.indices, level.error);
    }
    // A meshlet's vertices then mostly share cache lines.
    order_vertices_by_use(mesh, baked.meshlet_vertices);
  } else {
    add_quad_lod(baked);
    measure(baked);
  }
  mesh.indices = std::vector<uint>();
  return baked;
}

}  // namespace rushlight::bake
