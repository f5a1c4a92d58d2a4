#include "bake/mips.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "bake/alpha.hpp"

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
      : colour_(treatment.srgb ? srgb : plain), see_through_(treatment.see_through) {}

  void decode(const std::uint8_t* bytes, std::span<vec4> texels) const {
    for (vec4& texel : texels) {
      const vec3 colour(colour_.decode(bytes[0]), colour_.decode(bytes[1]), colour_.decode(bytes[2]));
      const float alpha = plain.decode(bytes[3]);
      texel = vec4(see_through_ ? colour * alpha : colour, alpha);
      bytes += 4;
    }
  }

  void encode(std::span<const vec4> texels, std::uint8_t* bytes) const {
    for (const vec4 texel : texels) {
      const vec3 colour = see_through_ && texel.a > 0 ? vec3(texel) / texel.a : vec3(texel);
      bytes[0] = colour_.encode(colour.r);
      bytes[1] = colour_.encode(colour.g);
      bytes[2] = colour_.encode(colour.b);
      bytes[3] = plain.encode(texel.a);
      bytes += 4;
    }
  }

 private:
  const Encoding& colour_;
  bool see_through_;
};

/// The shares that texels 2i, 2i + 1 and 2i + 2 of a row of `length` have in texel i of the halved row.
vec3 footprint(uint i, uint length) {
  if (length == 1) return {1, 0, 0};
  if (length % 2 == 0) return {0.5F, 0.5F, 0};
  const uint half = length / 2;
  return vec3(half - i, half, i + 1) / static_cast<float>(length);
}

void add_halved_row(std::span<const vec4> row, float share, std::span<vec4> sums) {
  const auto length = static_cast<uint>(row.size());
  if (length % 2 == 0) {
    for (std::size_t x = 0; x < sums.size(); ++x) {
      sums[x] += (row[2 * x] + row[2 * x + 1]) * (share / 2);
    }
    return;
  }
  for (uint x = 0; x < sums.size(); ++x) {
    const vec3 shares = footprint(x, length) * share;
    for (int tap = 0; tap < 3 && shares[tap] > 0; ++tap) {
      sums[x] += row[2 * x + tap] * shares[tap];
    }
  }
}

/// Fills the levels below the first as its rows stream past, so that every level is filtered from unrounded values and
/// no more than one row of each is ever held as floats.
class Cascade {
 public:
  Cascade(std::vector<scene::Image>& mips, const TexelFormat& format) : mips_(mips), format_(format) {
    for (const scene::Image& mip : mips) {
      sums_.emplace_back(mip.size.x, vec4(0));
    }
  }

  void take_row(std::size_t level, uint y, std::span<const vec4> row) {
    if (level + 1 == mips_.size()) return;
    const uint height = mips_[level].size.y;
    std::vector<vec4>& sums = sums_[level + 1];
    const bool ends_footprint_of_three = height % 2 == 1 && y % 2 == 0 && y > 0;
    if (ends_footprint_of_three) {
      add_halved_row(row, footprint(y / 2 - 1, height)[2], sums);
      finish_row(level + 1, y / 2 - 1);
    }
    if (y / 2 == mips_[level + 1].size.y) return;
    add_halved_row(row, footprint(y / 2, height)[static_cast<int>(y % 2)], sums);
    if (height == 1 || (height % 2 == 0 && y % 2 == 1)) finish_row(level + 1, y / 2);
  }

 private:
  void finish_row(std::size_t level, uint y) {
    std::vector<vec4>& row = sums_[level];
    format_.encode(row, &mips_[level].rgba[y * row.size() * 4]);
    take_row(level, y, row);
    std::ranges::fill(row, vec4(0));
  }

  std::vector<scene::Image>& mips_;
  const TexelFormat& format_;
  std::vector<std::vector<vec4>> sums_;
};

}  // namespace

Treatment treatment_of(const scene::Material& material, scene::Slot slot) {
  Treatment treatment{.srgb = scene::holds_srgb(slot)};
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
  const uvec2 full_size = image.size;
  BakedTexture texture{.srgb = treatment.srgb};
  texture.mips.push_back(std::move(image));
  for (uvec2 size = full_size; size.x > 1 || size.y > 1;) {
    size = glm::max(size / 2U, 1U);
    texture.mips.push_back({.size = size, .rgba = std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)});
  }

  const TexelFormat format(treatment);
  Cascade cascade(texture.mips, format);
  std::vector<vec4> row(full_size.x);
  for (uint y = 0; y < full_size.y; ++y) {
    format.decode(&texture.mips[0].rgba[y * row.size() * 4], row);
    cascade.take_row(0, y, row);
  }

  if (treatment.see_through) colour_invisible_texels(texture.mips);
  if (treatment.alpha_threshold > 0) keep_coverage(texture.mips, treatment.alpha_threshold);
  return texture;
}

}  // namespace rushlight::bake
