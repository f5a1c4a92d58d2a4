#pragma once

#include <array>
#include <memory>

#include "bake/baked_model.hpp"
#include "gpu/upload.hpp"
#include "passes/geometry/geometry.h"

namespace rushlight::renderer {

std::unique_ptr<gpu::Texture> upload_texture(gpu::Upload& upload, const bake::BakedTexture& texture);

/// What a shader needs to sample `texture`.
graph::Texture handle_of(gpu::Device& device, const gpu::Texture& texture, const gpu::SamplerState& sampler = {});

/// The texture in each slot that a material uses.
using SlotTextures = std::array<const gpu::Texture*, scene::slot_count>;

passes::MaterialData material_data(gpu::Device& device, const scene::Material& material, const SlotTextures& textures);

/// The `feature_` bits that a material needs.
uint features_of(const scene::Material& material);

/// The `instance_` flags that follow from a material.
uint instance_flags_of(const scene::Material& material);

/// Whether tangents that were made for `source` point along the axes of `material`'s normal maps.
bool tangents_fit(const scene::Material& material, const scene::Material& source);

}  // namespace rushlight::renderer
