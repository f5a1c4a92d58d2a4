#include "bake/enlarge.hpp"

#include <algorithm>
#include <cmath>

namespace rushlight::bake {

namespace {

/// The two texels that a sample lies between, along one axis.
struct Between {
  std::size_t first = 0;
  std::size_t second = 0;
  float second_share = 0;
};

std::vector<Between> samples_along(uint from, uint to, scene::Wrap wrap, scene::Filter filter) {
  const int length = static_cast<int>(from);
  // One texel past the edge, a mirror shows what a clamp does.
  const auto inside = [&](int texel) -> std::size_t {
    return wrap == scene::Wrap::repeat ? (texel + length) % length : std::clamp(texel, 0, length - 1);
  };
  std::vector<Between> samples;
  for (uint i = 0; i < to; ++i) {
    const double exact = (i + 0.5) * from / to - 0.5;
    const double position = filter == scene::Filter::nearest ? std::floor(exact + 0.5) : exact;
    const int before = static_cast<int>(std::floor(position));
    samples.emplace_back(inside(before), inside(before + 1), static_cast<float>(position - before));
  }
  return samples;
}

}  // namespace

scene::Image enlarged(const scene::Image& image, uvec2 size, const scene::Sampler& sampler) {
  if (size == image.size) return {.size = size, .rgba = image.rgba};
  const auto texel_at = [&](std::size_t x, std::size_t y) {
    const std::uint8_t* texel = &image.rgba[4 * (y * image.size.x + x)];
    return vec4(texel[0], texel[1], texel[2], texel[3]);
  };

  scene::Image result{.size = size, .rgba = std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
  std::uint8_t* next = result.rgba.data();
  const std::vector<Between> columns = samples_along(image.size.x, size.x, sampler.wrap_u, sampler.magnify);
  for (const Between& row : samples_along(image.size.y, size.y, sampler.wrap_v, sampler.magnify)) {
    for (const Between& column : columns) {
      const auto along_row = [&](std::size_t y) {
        return glm::mix(texel_at(column.first, y), texel_at(column.second, y), column.second_share);
      };
      const vec4 texel = glm::mix(along_row(row.first), along_row(row.second), row.second_share) + 0.5F;
      for (int channel = 0; channel < 4; ++channel) {
        *next++ = static_cast<std::uint8_t>(texel[channel]);
      }
    }
  }
  return result;
}

}  // namespace rushlight::bake
