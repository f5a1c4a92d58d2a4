#include "bake/slopes.hpp"

#include <meshoptimizer.h>

#include "base/parallel.hpp"
#include "scene/image.hpp"

namespace rushlight::bake {
namespace {

std::uint32_t packed(vec2 slope) {
  return meshopt_quantizeHalf(slope.x) | std::uint32_t{meshopt_quantizeHalf(slope.y)} << 16;
}

vec2 unpacked(std::uint32_t word) {
  return {meshopt_dequantizeHalf(static_cast<std::uint16_t>(word)),
          meshopt_dequantizeHalf(static_cast<std::uint16_t>(word >> 16))};
}

template <class Slope>
std::vector<std::uint32_t> level_of(uvec2 size, const Slope& slope_at) {
  std::vector<std::uint32_t> texels(std::size_t{size.x} * size.y);
  parallel_for(size.y, [&](std::size_t y) {
    for (uint x = 0; x < size.x; ++x) texels[y * size.x + x] = packed(slope_at(uvec2(x, y)));
  });
  return texels;
}

/// The bilinear value in the middle of a texel of the next level, which stays in place when a side is odd.
vec2 reduced(const std::vector<std::uint32_t>& finer, uvec2 finer_size, uvec2 size, uvec2 texel) {
  const vec2 middle = (vec2(texel) + 0.5F) * vec2(finer_size) / vec2(size) - 0.5F;
  const uvec2 first(middle);
  const uvec2 second = glm::min(first + 1U, finer_size - 1U);
  const vec2 share = middle - vec2(first);
  const auto at = [&](uint x, uint y) { return unpacked(finer[std::size_t{y} * finer_size.x + x]); };
  return glm::mix(glm::mix(at(first.x, first.y), at(second.x, first.y), share.x),
                  glm::mix(at(first.x, second.y), at(second.x, second.y), share.x), share.y);
}

}  // namespace

SlopeMips bake_slopes(const scene::HeightField& field) {
  // The steepest slope there can be is then well within a half float, and gentle ones keep their digits.
  constexpr float units_in_span = 16384;
  const float unit = std::max(field.span().most - field.span().least, 1e-20F) / units_in_span;
  const scene::Samples& samples = field.samples();

  SlopeMips mips{.unit = unit};
  mips.levels.push_back(level_of(samples.size, [&](uvec2 texel) {
    const uvec2 before = glm::max(texel, 1U) - 1U;
    const uvec2 after = glm::min(texel + 1U, samples.size - 1U);
    const vec2 rise(samples.at(after.x, texel.y) - samples.at(before.x, texel.y),
                    samples.at(texel.x, after.y) - samples.at(texel.x, before.y));
    return rise / (2 * unit);
  }));
  for (uint level = 1; level < scene::mip_count(samples.size); ++level) {
    const uvec2 finer_size = scene::mip_size(samples.size, level - 1);
    const uvec2 size = scene::mip_size(samples.size, level);
    mips.levels.push_back(
        level_of(size, [&](uvec2 texel) { return reduced(mips.levels.back(), finer_size, size, texel); }));
  }
  return mips;
}

}  // namespace rushlight::bake
