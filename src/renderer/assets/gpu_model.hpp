#pragma once

#include <memory>
#include <vector>

#include "bake/baked_model.hpp"
#include "passes/geometry/deform.h"
#include "renderer/assets/heap.hpp"
#include "scene/pose.hpp"

namespace rushlight::renderer {

struct GpuPrimitive {
  passes::Geometry geometry{};
  graph::Reader<passes::Geometry> address{};  ///< Of the device's copy of `geometry`.
  graph::Reader<passes::InfluenceData> influences{};
  graph::Reader<passes::MorphOffset> morph_offsets{};
  uint flags = 0;  ///< The `instance_` flags that follow from its vertices.
};

/// One primitive on one node: what becomes an instance in each object of the model.
struct Part {
  uint node = 0;
  const bake::BakedPrimitive* baked = nullptr;
  const GpuPrimitive* gpu = nullptr;
  const mat4* node_from_mesh = nullptr;  ///< Set if the node draws several copies.
  const scene::Skin* skin = nullptr;

  [[nodiscard]] bool deforms() const { return skin != nullptr || !baked->morph_bounds.empty(); }
};

/// A model on one device. It points into the baked model, and is of no use without it.
struct GpuModel {
  GpuModel(gpu::Device& device, const bake::BakedModel& baked);

  Heap heap;
  std::vector<std::unique_ptr<gpu::Texture>> textures;
  std::vector<graph::Reader<passes::MaterialData>> materials;
  std::vector<std::vector<GpuPrimitive>> meshes;
  std::vector<Part> parts;
  std::shared_ptr<const scene::Pose> rest_pose;
};

/// The same code as in the shaders.
uint pack_direction(vec3 direction, uint bits);
uvec2 pack_colour(vec4 colour);

/// The number of its parts, found without making them.
std::uint64_t count_parts(const bake::BakedModel& baked);

}  // namespace rushlight::renderer
