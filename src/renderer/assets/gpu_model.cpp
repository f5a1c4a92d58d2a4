#include "renderer/assets/gpu_model.hpp"

#include <glm/packing.hpp>

#include "renderer/assets/gpu_material.hpp"

namespace rushlight::renderer {
namespace {

using namespace passes;

template <class Item, class Convert>
auto converted(const std::vector<Item>& items, const Convert& convert) {
  std::vector<decltype(convert(items.front()))> result(items.size());
  std::ranges::transform(items, result.begin(), convert);
  return result;
}

std::vector<Vertex> vertices_of(const bake::BakedPrimitive& baked) {
  const scene::Primitive& primitive = baked.vertices;
  std::vector<Vertex> vertices(primitive.positions.size());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    vertices[i] = {.position = primitive.positions[i], .normal = pack_direction(baked.normal_at(i), 16)};
  }
  return vertices;
}

std::vector<vec2> uvs_of(const scene::Primitive& primitive) {
  std::vector<vec2> uvs;
  for (const std::vector<vec2>& set : primitive.uv_sets) {
    const std::size_t end = uvs.size() + primitive.positions.size();
    uvs.insert(uvs.end(), set.begin(), set.end());
    uvs.resize(end, vec2(0));
  }
  return uvs;
}

std::vector<MorphOffset> morph_offsets_of(const scene::Primitive& primitive) {
  std::vector<MorphOffset> offsets;
  for (const scene::MorphTarget& target : primitive.morph_targets) {
    for (std::size_t vertex = 0; vertex < primitive.positions.size(); ++vertex) {
      const auto offset_in = [&](const std::vector<vec3>& list) { return list.empty() ? vec3(0) : list[vertex]; };
      offsets.push_back({offset_in(target.positions), offset_in(target.normals), offset_in(target.tangents)});
    }
  }
  return offsets;
}

uint pack_tangent(vec4 tangent) {
  return pack_direction(tangent, 15) | (tangent.w < 0 ? 1U << 31 : 0);
}

MeshletData meshlet_data(const bake::Meshlet& meshlet) {
  return {.sphere = vec4(meshlet.centre, meshlet.radius),
          .cone_axis = meshlet.cone_axis,
          .cone_cutoff = meshlet.cone_cutoff,
          .first_vertex = meshlet.first_vertex,
          .vertex_count = meshlet.vertex_count,
          .first_triangle = meshlet.first_triangle,
          .triangle_count = meshlet.triangle_count};
}

LodData lod_data(const bake::Lod& lod) {
  return {.first_meshlet = lod.first_meshlet, .meshlet_count = lod.meshlet_count, .error = lod.error};
}

InfluenceData influence_data(const scene::Influence& influence) {
  return {.joint = influence.joint, .weight = influence.weight};
}

uint flags_of(const scene::Primitive& primitive) {
  uint flags = primitive.normals.empty() ? 0 : instance_has_normals;
  if (primitive.topology == scene::Topology::points) flags |= instance_is_points | instance_double_sided;
  if (primitive.topology == scene::Topology::lines) flags |= instance_is_lines | instance_double_sided;
  return flags;
}

GpuPrimitive upload_primitive(gpu::Upload& upload, Heap& heap, const bake::BakedPrimitive& baked) {
  const scene::Primitive& source = baked.vertices;
  const Reader<Vertex> vertices = heap.add(upload, vertices_of(baked));
  std::vector<bake::Lod> lods = baked.lods;
  lods.append_range(baked.outline_lods);
  const Geometry geometry{.meshlet_vertices = heap.add(upload, baked.meshlet_vertices),
                          .meshlet_triangles = heap.add(upload, baked.meshlet_triangles),
                          .vertices = vertices,
                          .uvs = heap.add(upload, uvs_of(source)),
                          .tangents = heap.add(upload, converted(source.tangents, pack_tangent)),
                          .colours = heap.add(upload, converted(source.colours, pack_colour)),
                          .vertex_count = static_cast<uint>(source.positions.size()),
                          .uv_set_count = static_cast<uint>(source.uv_sets.size()),
                          .previous_vertices = vertices,
                          .meshlets = heap.add(upload, converted(baked.meshlets, meshlet_data)),
                          .lods = heap.add(upload, converted(lods, lod_data)),
                          .lod_count = static_cast<uint>(baked.lods.size()),
                          .rest_vertices = vertices,
                          .outline_lod_count = static_cast<uint>(baked.outline_lods.size())};
  return {.geometry = geometry,
          .address = heap.add(upload, std::vector{geometry}),
          .influences = heap.add(upload, converted(source.influences, influence_data)),
          .morph_offsets = heap.add(upload, morph_offsets_of(source)),
          .flags = flags_of(source)};
}

std::vector<Part> parts_of(const bake::BakedModel& baked, const std::vector<std::vector<GpuPrimitive>>& meshes) {
  std::vector<Part> parts;
  for (uint index = 0; index < baked.model.nodes.size(); ++index) {
    const scene::Node& node = baked.model.nodes[index];
    if (!node.mesh) continue;
    for (std::size_t i = 0; i < meshes[*node.mesh].size(); ++i) {
      Part part{.node = index, .baked = &baked.meshes[*node.mesh][i], .gpu = &meshes[*node.mesh][i]};
      if (node.skin && part.baked->vertices.influences_per_vertex > 0) part.skin = &baked.model.skins[*node.skin];
      if (node.instances.empty()) parts.push_back(part);
      for (const mat4& copy : node.instances) {
        part.node_from_mesh = &copy;
        parts.push_back(part);
      }
    }
  }
  return parts;
}

}  // namespace

uint pack_direction(vec3 direction, uint bits) {
  vec2 point = vec2(direction) / (std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z));
  const vec2 signs(point.x >= 0 ? 1 : -1, point.y >= 0 ? 1 : -1);
  if (direction.z < 0) point = (1.0F - glm::abs(vec2(point.y, point.x))) * signs;
  const auto middle = static_cast<float>((1U << (bits - 1)) - 1);
  const uvec2 code(point * middle + middle + 0.5F);
  return code.x | code.y << bits;
}

uvec2 pack_colour(vec4 colour) {
  return {glm::packUnorm2x16({colour.r, colour.g}), glm::packUnorm2x16({colour.b, colour.a})};
}

GpuModel::GpuModel(gpu::Device& device, const bake::BakedModel& baked)
    : rest_pose(std::make_shared<const scene::Pose>(scene::pose_of(baked.model, {}))) {
  gpu::Upload upload(device);
  for (const bake::BakedTexture& texture : baked.textures) textures.push_back(upload_texture(upload, texture));
  for (const scene::Material& material : baked.model.materials) {
    SlotTextures in_slots{};
    for (std::size_t slot = 0; slot < scene::slot_count; ++slot) {
      if (material.textures[slot]) in_slots[slot] = textures[material.textures[slot]->image].get();
    }
    materials.push_back(heap.add(upload, std::vector{material_data(device, material, in_slots)}));
  }
  for (const std::vector<bake::BakedPrimitive>& mesh : baked.meshes) {
    meshes.emplace_back();
    for (const bake::BakedPrimitive& primitive : mesh)
      meshes.back().push_back(upload_primitive(upload, heap, primitive));
  }
  upload.finish();
  parts = parts_of(baked, meshes);
}

std::uint64_t count_parts(const bake::BakedModel& baked) {
  std::uint64_t count = 0;
  for (const scene::Node& node : baked.model.nodes) {
    if (node.mesh) count += baked.meshes[*node.mesh].size() * std::max<std::size_t>(node.instances.size(), 1);
  }
  return count;
}

}  // namespace rushlight::renderer
