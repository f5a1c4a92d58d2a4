#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "base/math.hpp"
#include "scene/image.hpp"

namespace rushlight::scene {

enum class Wrap : std::uint8_t { repeat, mirror, clamp };
enum class Filter : std::uint8_t { nearest, linear };

struct Sampler {
  Wrap wrap_u = Wrap::repeat;
  Wrap wrap_v = Wrap::repeat;
  Filter magnify = Filter::linear;
  Filter minify = Filter::linear;
  std::optional<Filter> mips = Filter::linear;  ///< None reads only the full-size level.

  auto operator<=>(const Sampler&) const = default;
};

struct TextureUse {
  uint image = 0;  ///< Index into `Model::images`.
  Sampler sampler{};
  uint uv_set = 0;  ///< Index into `Primitive::uv_sets`. A primitive without that set samples at (0, 0).
  glm::mat3x2 texture_from_uv{1};
};

/// What a material's textures multiply, and with which channels.
enum class Slot : std::uint8_t {
  base_colour,          ///< sRGB RGB, and alpha. Also a specular-glossiness material's diffuse colour.
  metallic_roughness,   ///< G roughness, B metallic.
  normal,               ///< RGB in tangent space.
  occlusion,            ///< R.
  emission,             ///< sRGB RGB.
  specular_weight,      ///< A.
  specular_colour,      ///< sRGB RGB.
  specular_glossiness,  ///< sRGB RGB specular colour, A glossiness.
  transmission,         ///< R.
  thickness,            ///< G.
  clearcoat,            ///< R.
  clearcoat_roughness,  ///< G.
  clearcoat_normal,     ///< RGB in tangent space.
  sheen_colour,         ///< sRGB RGB.
  sheen_roughness,      ///< A.
  subsurface,           ///< R: how far a texel is skin. glTF has no such texture; scene files set it.
};
inline constexpr std::size_t slot_count = 16;

constexpr bool holds_srgb(Slot slot) {
  return slot == Slot::base_colour || slot == Slot::emission || slot == Slot::specular_colour ||
         slot == Slot::specular_glossiness || slot == Slot::sheen_colour;
}

enum class AlphaMode : std::uint8_t { opaque, mask, blend };

enum class Workflow : std::uint8_t {
  metallic_roughness,
  /// `specular_colour` is the reflectance itself, `roughness` is 1 - glossiness, and `metallic` is 0.
  specular_glossiness,
  unlit,
};

/// What happens to the light that enters a surface.
enum class Shading : std::uint8_t {
  standard,
  skin,     ///< It spreads under the surface, and shows through thin parts.
  hair,     ///< The surface stands for many parallel strands.
  foliage,  ///< Some of it leaves by the other side, scattered.
};

/// Colours are linear. The defaults are glTF's.
struct Material {
  std::string name{};
  Workflow workflow = Workflow::metallic_roughness;
  vec4 base_colour{1};
  float metallic = 1;
  float roughness = 1;
  float normal_scale = 1;
  float occlusion_strength = 1;
  vec3 emission{0};  ///< cd/m², with KHR_materials_emissive_strength applied.
  float ior = 1.5F;  ///< 0 stands for infinity, as in KHR_materials_ior.
  float specular_weight = 1;
  vec3 specular_colour{1};
  float transmission = 0;      ///< The share of the light that enters the surface and passes through, unscattered.
  float thickness = 0;         ///< In mesh units. 0 is a thin wall, which neither bends nor absorbs light.
  vec3 attenuation_colour{1};  ///< What is left of white light after `attenuation_distance` inside.
  float attenuation_distance = std::numeric_limits<float>::infinity();  ///< In world units. Above 0.
  float clearcoat = 0;
  float clearcoat_roughness = 0;
  float clearcoat_normal_scale = 1;
  vec3 sheen_colour{0};
  float sheen_roughness = 0;
  Shading shading = Shading::standard;
  float subsurface = 1;  ///< Skin: the share of its diffuse light that spreads, 0 to 1.
  /// Skin: the mean distance from where red, green and blue light enter to where they leave, 0 to 1 m.
  vec3 scatter_distance{0.0037F, 0.0014F, 0.0007F};
  float strand_angle = 0;     ///< Hair: degrees from the texture's downward direction to the tips', anticlockwise.
  float cuticle_tilt = 3;     ///< Hair: degrees, -10 to 10. It parts the white highlight from the coloured one.
  float translucency = 0.4F;  ///< Foliage and hair: the share of the diffuse light that leaves by the far side, 0 to 1.
  float bloom = 1;            ///< How much of its light feeds the bloom, 0 to 3.
  float sway = 0;             ///< This and the next five are as in `MaterialChange`.
  float flutter = 0;
  float fur_length = 0;
  float fur_spacing = 0.005F;
  vec3 fur_lie{0, -0.3F, 0};
  float fur_shells = 16;
  AlphaMode alpha_mode = AlphaMode::opaque;
  float alpha_cutoff = 0.5F;
  bool double_sided = false;
  std::array<std::optional<TextureUse>, slot_count> textures{};

  std::optional<TextureUse>& texture(Slot slot) { return textures.at(static_cast<std::size_t>(slot)); }
  [[nodiscard]] const std::optional<TextureUse>& texture(Slot slot) const {
    return textures.at(static_cast<std::size_t>(slot));
  }
};

}  // namespace rushlight::scene
