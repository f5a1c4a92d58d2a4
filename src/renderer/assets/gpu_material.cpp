#include "renderer/assets/gpu_material.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "gpu/device.hpp"

namespace rushlight::renderer {
namespace {

using scene::Filter, scene::Shading, scene::Workflow;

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

/// A packing with fewer than three channels, or with floats, has no sRGB form.
gpu::Format format_of(scene::Packing packing, bool srgb) {
  using enum gpu::Format;
  switch (packing) {
    case scene::Packing::rgba8:
      return srgb ? rgba8_srgb : rgba8;
    case scene::Packing::r8:
      return r8;
    case scene::Packing::bc1:
      return srgb ? bc1_srgb : bc1;
    case scene::Packing::bc2:
      return srgb ? bc2_srgb : bc2;
    case scene::Packing::bc3:
      return srgb ? bc3_srgb : bc3;
    case scene::Packing::bc4:
      return bc4;
    case scene::Packing::bc5:
      return bc5;
    case scene::Packing::bc6h:
      return bc6h;
    case scene::Packing::bc7:
      return srgb ? bc7_srgb : bc7;
  }
  std::unreachable();
}

/// Beer and Lambert's coefficient, per metre.
vec3 absorption_of(const scene::Material& material) {
  const vec3 optical_depth = -glm::log(glm::clamp(material.attenuation_colour, 1e-30F, 1.0F));
  return optical_depth / std::max(material.attenuation_distance, 1e-20F);
}

}  // namespace

std::unique_ptr<gpu::Texture> upload_texture(gpu::Upload& upload, const bake::BakedTexture& texture) {
  std::vector<std::span<const std::byte>> mips;
  mips.reserve(texture.mips.size());
  for (const scene::Image& mip : texture.mips) mips.push_back(std::as_bytes(std::span(mip.rgba)));
  const scene::Image& first = texture.mips.front();
  return upload.texture(format_of(first.packing, texture.srgb), first.size, mips, first.swizzle);
}

graph::Texture handle_of(gpu::Device& device, const gpu::Texture& texture, const gpu::SamplerState& sampler) {
  gpu::SamplerState usable = sampler;
  // lavapipe's anisotropic filter ignores the gradients that it is given, which frays every edge between triangles.
  if (device.adapter().info.type == DeviceType::cpu) usable.anisotropic = false;
  return {texture.slot.index() | device.bindless().sampler(usable) << 16};
}

passes::MaterialData material_data(gpu::Device& device, const scene::Material& material, const SlotTextures& textures) {
  const float strand_angle = glm::radians(material.strand_angle);
  passes::MaterialData data{.base_colour = material.base_colour,
                            .emission = material.emission,
                            .reflectance = reflectance_of(material),
                            .specular_weight = material.specular_weight,
                            .metallic = material.metallic,
                            .roughness = material.roughness,
                            .normal_scale = material.normal_scale,
                            .occlusion_strength = material.occlusion_strength,
                            .alpha_cutoff = material.alpha_mode == scene::AlphaMode::mask ? material.alpha_cutoff : 0,
                            .bloom = material.bloom,
                            .unlit = material.workflow == Workflow::unlit,
                            .features = features_of(material),
                            .sheen_colour = material.sheen_colour,
                            .sheen_roughness = material.sheen_roughness,
                            .absorption = absorption_of(material),
                            .thickness = material.thickness,
                            .scatter_distance = glm::max(material.scatter_distance, 1e-6F),
                            .share = material.shading == Shading::skin ? material.subsurface : material.translucency,
                            .clearcoat = material.clearcoat,
                            .clearcoat_roughness = material.clearcoat_roughness,
                            .clearcoat_normal_scale = material.clearcoat_normal_scale,
                            .transmission = material.transmission,
                            .strand_in_uv = {std::sin(strand_angle), std::cos(strand_angle)},
                            .cuticle_tilt = glm::radians(material.cuticle_tilt),
                            .inverse_ior = material.ior == 0 ? 0 : 1 / material.ior,
                            .sway = glm::radians(material.sway),
                            .flutter = material.flutter,
                            .fur_lie = material.fur_lie,
                            .fur_length = material.fur_length,
                            .fur_spacing = material.fur_spacing,
                            .fur_shells = material.fur_shells};
  for (uint slot = 0; slot < std::size(data.textures); ++slot) {
    const std::optional<scene::TextureUse>& use = material.textures.at(slot);
    if (!use) continue;
    data.used_slots |= 1U << slot;
    data.textures[slot] = {.texture_from_uv = use->texture_from_uv,
                           .image = handle_of(device, *textures.at(slot), sampler_state(use->sampler)),
                           .uv_set = use->uv_set};
  }
  return data;
}

uint features_of(const scene::Material& material) {
  if (material.workflow == Workflow::unlit) return 0;
  uint features = 0;
  if (material.clearcoat > 0) features |= passes::feature_clearcoat;
  if (material.sheen_colour != vec3(0)) features |= passes::feature_sheen;
  if (material.shading == Shading::skin && material.subsurface > 0) features |= passes::feature_skin;
  if (material.shading == Shading::hair) features |= passes::feature_hair;
  if (material.shading == Shading::foliage && material.translucency > 0) features |= passes::feature_foliage;

  const bool all_metal = material.metallic == 1 && !material.texture(scene::Slot::metallic_roughness);
  if (material.transmission == 0 || all_metal) return features;
  features |= passes::feature_glass;
  if (material.thickness > 0) features |= passes::feature_bending;
  if (material.roughness > 0) features |= passes::feature_frosting;
  return features;
}

uint instance_flags_of(const scene::Material& material) {
  const uint features = features_of(material);
  uint flags = 0;
  // A volume is crossed once, from the face by which the ray enters it.
  if (material.double_sided && (features & passes::feature_bending) == 0) flags |= passes::instance_double_sided;
  if ((features & passes::feature_glass) != 0) flags |= passes::instance_glass;
  if (material.alpha_mode == scene::AlphaMode::mask) flags |= passes::instance_masked;
  if (material.alpha_mode == scene::AlphaMode::blend) flags |= passes::instance_blended;
  if (material.emission != vec3(0) && !material.texture(scene::Slot::emission)) flags |= passes::instance_glows;
  if (material.sway > 0 || material.flutter > 0) flags |= passes::instance_sways;
  if (material.fur_length > 0) flags |= passes::instance_furry;
  const auto reads_more_uvs = [](const std::optional<scene::TextureUse>& use) { return use && use->uv_set != 0; };
  if (std::ranges::any_of(material.textures, reads_more_uvs)) flags |= passes::instance_has_more_uvs;
  return flags;
}

bool tangents_fit(const scene::Material& material, const scene::Material& source) {
  return std::ranges::all_of(std::array{scene::Slot::normal, scene::Slot::clearcoat_normal}, [&](scene::Slot slot) {
    const std::optional<scene::TextureUse>& now = material.texture(slot);
    const std::optional<scene::TextureUse>& first = source.texture(slot);
    if (!now) return true;
    return first && now->uv_set == first->uv_set &&
           glm::mat2(now->texture_from_uv) == glm::mat2(first->texture_from_uv);
  });
}

}  // namespace rushlight::renderer
