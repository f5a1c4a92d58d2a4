#include "renderer/assets/gpu_material.hpp"

#include "gpu/device.hpp"

namespace rushlight::renderer {
namespace {

using scene::Filter, scene::Workflow;

gpu::SamplerState sampler_state(const scene::Sampler& sampler) {
  gpu::SamplerState state{.wrap_u = static_cast<gpu::Wrap>(sampler.wrap_u),
                          .wrap_v = static_cast<gpu::Wrap>(sampler.wrap_v),
                          .smooth_magnify = sampler.magnify == Filter::linear,
                          .smooth_minify = sampler.minify == Filter::linear,
                          .mips = gpu::Mips::none};
  if (sampler.mips) state.mips = *sampler.mips == Filter::linear ? gpu::Mips::linear : gpu::Mips::nearest;
  // Some drivers smooth whatever they filter anisotropically.
  state.anisotropic = sampler.mips && state.smooth_magnify && state.smooth_minify;
  return state;
}

vec3 reflectance_of(const scene::Material& material) {
  if (material.workflow == Workflow::specular_glossiness) return material.specular_colour;
  const float amplitude = (material.ior - 1) / (material.ior + 1);
  return amplitude * amplitude * material.specular_colour;
}

}  // namespace

std::unique_ptr<gpu::Texture> upload_texture(gpu::Upload& upload, const bake::BakedTexture& texture) {
  std::vector<std::span<const std::byte>> mips;
  mips.reserve(texture.mips.size());
  for (const scene::Image& mip : texture.mips) mips.push_back(std::as_bytes(std::span(mip.rgba)));
  return upload.texture(texture.srgb ? gpu::Format::rgba8_srgb : gpu::Format::rgba8, texture.mips.front().size, mips);
}

graph::Texture handle_of(gpu::Device& device, const gpu::Texture& texture, const gpu::SamplerState& sampler) {
  return {texture.slot.index() | device.bindless().sampler(sampler) << 16};
}

passes::MaterialData material_data(gpu::Device& device, const scene::Material& material,
                                   std::span<const std::unique_ptr<gpu::Texture>> textures) {
  passes::MaterialData data{.base_colour = material.base_colour,
                            .emission = material.emission,
                            .reflectance = reflectance_of(material),
                            .specular_weight = material.specular_weight,
                            .metallic = material.metallic,
                            .roughness = material.roughness,
                            .normal_scale = material.normal_scale,
                            .occlusion_strength = material.occlusion_strength,
                            .alpha_cutoff = material.alpha_cutoff,
                            .bloom = material.bloom,
                            .unlit = material.workflow == Workflow::unlit};
  for (uint slot = 0; slot < std::size(data.textures); ++slot) {
    const std::optional<scene::TextureUse>& use = material.textures.at(slot);
    if (!use) continue;
    data.used_slots |= 1U << slot;
    data.textures[slot] = {.texture_from_uv = use->texture_from_uv,
                           .image = handle_of(device, *textures[use->image], sampler_state(use->sampler)),
                           .uv_set = use->uv_set};
  }
  return data;
}

uint instance_flags_of(const scene::Material& material) {
  uint flags = 0;
  if (material.double_sided) flags |= passes::instance_double_sided;
  if (material.alpha_mode == scene::AlphaMode::mask) flags |= passes::instance_masked;
  if (material.alpha_mode == scene::AlphaMode::blend) flags |= passes::instance_blended;
  if (material.emission != vec3(0) && !material.texture(scene::Slot::emission)) flags |= passes::instance_glows;
  return flags;
}

}  // namespace rushlight::renderer
