#pragma once

#include <array>

#include "renderer/assets/context.hpp"

namespace rushlight::renderer {

/// One of a model's materials, as one object has changed it.
struct OwnMaterial {
  /// It starts as the model's file has it, with no roughness folded into textures.
  OwnMaterial(const bake::BakedModel& model, uint material_index);

  /// Fills in the last two members, and uploads the images that the device has not seen.
  void prepare(Context& context, const bake::BakedModel& model, const GpuModel& gpu);

  uint index;
  scene::Material material;
  std::array<SharedImage, scene::slot_count> images{};  ///< By slot. Each stands in for one of the model's textures.

  passes::MaterialData data{};
  uint flags = 0;  ///< Of its instances.
};

}  // namespace rushlight::renderer
