#include "bake/mips.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "bake/alpha.hpp"
#include "bake/cascade.hpp"
#include "bake/normal_texel.hpp"
#include "bake/roughness.hpp"

namespace rushlight::bake {

namespace {

/// Between stored bytes and linear values.
class Encoding {
 public:
  template <class Curve>
  explicit Encoding(const Curve& linear_from_stored) {
    for (std::size_t byte = 0; byte < linear_.size(); ++byte) {
      linear_[byte] = static_cast<float>(linear_from_stored(static_cast<double>(byte) / 255));
    }
    std::uint8_t byte = 0;
    for (std::size_t step = 0; step <= steps; ++step) {
      if (byte < 255 && (static_cast<double>(step) + 0.5) / steps >= linear_from_stored((byte + 0.5) / 255)) ++byte;
      stored_[step] = byte;
    }
  }

  [[nodiscard]] float decode(std::uint8_t byte) const { return linear_[byte]; }
  [[nodiscard]] std::uint8_t encode(float linear) const {
    return stored_[std::min(static_cast<int>(linear * steps), steps)];
  }

 private:
  /// The darkest sRGB bytes are five steps apart.
  static constexpr int steps = 16384;
  std::array<float, 256> linear_{};
  std::array<std::uint8_t, steps + 1> stored_{};
};

const Encoding plain([](double stored) { return stored; });
const Encoding srgb([](double stored) {
  return stored <= 0.04045 ? stored / 12.92 : std::pow((stored + 0.055) / 1.055, 2.4);
});

/// Between stored texels and values that can be averaged: linear, and if see-through, multiplied by alpha.
class TexelFormat {
 public:
  explicit TexelFormat(Treatment treatment)
      : colour_(treatment.srgb ? srgb : plain),
        see_through_(treatment.see_through),
        normals_(treatment.normals),
        bumps_in_alpha_(treatment.bumps_in_alpha) {}

  void decode(const std::uint8_t* bytes, std::span<vec4> texels) const {
    for (vec4& texel : texels) {
      const vec3 colour = normals_ ? decode_normal<float>(bytes) : decode_colour(bytes);
      const float alpha = plain.decode(bytes[3]);
      texel = vec4(see_through_ ? colour * alpha : colour, alpha);
      bytes += 4;
    }
  }

  void encode(std::span<const vec4> texels, std::uint8_t* bytes) const {
    for (const vec4 texel : texels) {
      if (normals_) {
        encode_normal(texel, bytes);
      } else {
        encode_colour(see_through_ && texel.a > 0 ? vec3(texel) / texel.a : vec3(texel), bytes);
      }
      bytes[3] = bumps_in_alpha_ ? roughness_of_length(glm::length(vec3(texel))) : plain.encode(texel.a);
      bytes += 4;
    }
  }

 private:
  [[nodiscard]] vec3 decode_colour(const std::uint8_t* bytes) const {
    return {colour_.decode(bytes[0]), colour_.decode(bytes[1]), colour_.decode(bytes[2])};
  }

  void encode_colour(vec3 colour, std::uint8_t* bytes) const {
    bytes[0] = colour_.encode(colour.r);
    bytes[1] = colour_.encode(colour.g);
    bytes[2] = colour_.encode(colour.b);
  }

  const Encoding& colour_;
  bool see_through_;
  bool normals_;
  bool bumps_in_alpha_;
};

BakedTexture with_own_mips(scene::Image image, bool is_srgb) {
  std::vector<std::vector<std::uint8_t>> levels = std::exchange(image.own_mips, {});
  levels.insert(levels.begin(), std::move(image.rgba));
  BakedTexture texture{.srgb = is_srgb};
  for (std::vector<std::uint8_t>& level : levels) {
    texture.mips.push_back({.size = scene::mip_size(image.size, texture.mips.size()),
                            .rgba = std::move(level),
                            .packing = image.packing,
                            .swizzle = image.swizzle});
  }
  return texture;
}

}  // namespace

Treatment treatment_of(const scene::Material& material, scene::Slot slot) {
  Treatment treatment{.srgb = scene::holds_srgb(slot),
                      .normals = slot == scene::Slot::normal || slot == scene::Slot::clearcoat_normal};
  treatment.bumps_in_alpha = treatment.normals;
  if (slot != scene::Slot::base_colour) return treatment;
  treatment.see_through = material.alpha_mode == scene::AlphaMode::blend;
  // With a cutoff of 0 every texel is drawn, whatever its alpha.
  if (material.alpha_mode == scene::AlphaMode::mask && material.alpha_cutoff > 0) {
    treatment.see_through = true;
    const float threshold = std::ceil(255 * material.alpha_cutoff / material.base_colour.a);
    treatment.alpha_threshold = static_cast<std::uint8_t>(std::clamp(threshold, 1.0F, 255.0F));
  }
  return treatment;
}

BakedTexture bake_texture(scene::Image image, Treatment treatment) {
  if (image.is_finished()) return with_own_mips(std::move(image), treatment.srgb);

  const uvec2 full_size = image.size;
  if (treatment.bumps_in_alpha) {
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) image.rgba[alpha] = 0;
  }
  BakedTexture texture{.srgb = treatment.srgb, .bumps_in_alpha = treatment.bumps_in_alpha};
  texture.mips.push_back(std::move(image));
  for (uint level = 1; level < scene::mip_count(full_size); ++level) {
    const uvec2 size = scene::mip_size(full_size, level);
    texture.mips.push_back({.size = size, .rgba = std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)});
  }

  const TexelFormat format(treatment);
  Cascade<vec4> cascade(full_size, [&](std::size_t level, uint y, std::span<const vec4> means) {
    format.encode(means, &texture.mips[level].rgba[y * means.size() * 4]);
  });
  std::vector<vec4> row(full_size.x);
  for (uint y = 0; y < full_size.y; ++y) {
    format.decode(&texture.mips[0].rgba[y * row.size() * 4], row);
    cascade.take_row(y, row);
  }

  if (treatment.see_through) colour_invisible_texels(texture.mips);
  if (treatment.alpha_threshold > 0) keep_coverage(texture.mips, treatment.alpha_threshold);
  return texture;
}

}  // namespace rushlight::bake
