#include "bake/alpha.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace rushlight::bake {

namespace {

/// For each alpha from 0 to 256, the share of the image that has at least that much.
std::array<double, 257> coverage_of(const scene::Image& image) {
  std::array<std::size_t, 256> counts{};
  for (std::size_t i = 3; i < image.rgba.size(); i += 4) {
    ++counts[image.rgba[i]];
  }
  std::array<double, 257> coverage{};
  std::size_t passing = 0;
  for (int alpha = 255; alpha >= 0; --alpha) {
    passing += counts[alpha];
    coverage[alpha] = static_cast<double>(passing) / image.size.x / image.size.y;
  }
  return coverage;
}

/// The threshold that gives an image the `wanted` coverage. Of equally good ones, the nearest to `preferred`.
int threshold_for(const scene::Image& image, double wanted, int preferred) {
  const std::array<double, 257> coverage = coverage_of(image);
  const auto miss = [&](int alpha) {
    return std::pair(std::abs(coverage[alpha] - wanted), std::abs(alpha - preferred));
  };
  int best = preferred;
  for (int alpha = 1; alpha <= 255; ++alpha) {
    if (miss(alpha) < miss(best)) best = alpha;
  }
  return best;
}

/// Two straight pieces that take `from` to `to`, and leave clear texels clear and solid ones solid.
void bend_alpha(scene::Image& image, int from, int to) {
  std::array<std::uint8_t, 256> bent{};
  for (int alpha = 0; alpha < 255; ++alpha) {
    const int value = alpha < from ? alpha * to / from : to + (alpha - from) * (255 - to) / (255 - from);
    bent[alpha] = static_cast<std::uint8_t>(value);
  }
  bent[255] = 255;
  for (std::size_t i = 3; i < image.rgba.size(); i += 4) {
    image.rgba[i] = bent[image.rgba[i]];
  }
}

}  // namespace

void colour_invisible_texels(std::span<scene::Image> mips) {
  for (std::size_t level = mips.size() - 1; level > 0; --level) {
    const scene::Image& coarse = mips[level];
    scene::Image& fine = mips[level - 1];
    for (std::size_t y = 0; y < fine.size.y; ++y) {
      const std::size_t coarse_row = std::min<std::size_t>(y / 2, coarse.size.y - 1) * coarse.size.x;
      for (std::size_t x = 0; x < fine.size.x; ++x) {
        std::uint8_t* texel = &fine.rgba[(y * fine.size.x + x) * 4];
        if (texel[3] > 0) continue;
        std::copy_n(&coarse.rgba[(coarse_row + std::min<std::size_t>(x / 2, coarse.size.x - 1)) * 4], 3, texel);
      }
    }
  }
}

void keep_coverage(std::span<scene::Image> mips, std::uint8_t threshold) {
  const double wanted = coverage_of(mips.front())[threshold];
  for (scene::Image& mip : mips.subspan(1)) {
    bend_alpha(mip, threshold_for(mip, wanted, threshold), threshold);
  }
}

}  // namespace rushlight::bake
