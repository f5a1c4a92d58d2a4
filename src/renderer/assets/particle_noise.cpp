#include "renderer/assets/particle_noise.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace rushlight::renderer {
namespace {

constexpr std::size_t side = 256;
constexpr std::size_t broadest_cells = 4;

float eased(float share) {
  return share * share * share * (share * (6 * share - 15) + 10);
}

/// Perlin's gradient noise, with `cells` along each side.
void add_octave(std::vector<float>& sums, std::size_t cells, float amplitude, std::mt19937& random) {
  std::vector<vec2> slopes(cells * cells);
  for (vec2& slope : slopes) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(random()) / 0x1p32;
    slope = dvec2(std::cos(angle), std::sin(angle));
  }
  const std::size_t span = side / cells;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const float x = static_cast<float>(i % span) / static_cast<float>(span);
    const float y = static_cast<float>(i / side % span) / static_cast<float>(span);
    const auto from_corner = [&](std::size_t right, std::size_t down) {
      const vec2& slope = slopes[(i / side / span + down) % cells * cells + (i % side / span + right) % cells];
      return slope.x * (x - static_cast<float>(right)) + slope.y * (y - static_cast<float>(down));
    };
    sums[i] += amplitude * std::lerp(std::lerp(from_corner(0, 0), from_corner(1, 0), eased(x)),
                                     std::lerp(from_corner(0, 1), from_corner(1, 1), eased(x)), eased(y));
  }
}

scene::Image painted() {
  scene::Image image{.size = uvec2(side), .rgba = std::vector<std::uint8_t>(4 * side * side, 255)};
  std::mt19937 random(1);  // NOLINT(*-msc32-c,*-msc51-cpp,bugprone-random-generator-seed): it must never differ.
  for (std::size_t channel = 0; channel < 3; ++channel) {
    std::vector<float> sums(side * side, 0.5F);
    float amplitude = 0.6F;
    for (std::size_t cells = broadest_cells; cells <= (channel == 0 ? 64 : 16); cells *= 2) {
      add_octave(sums, cells, amplitude, random);
      amplitude *= channel == 0 ? 0.55F : 0.4F;
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
      image.rgba[4 * i + channel] = static_cast<std::uint8_t>(std::lround(255 * std::clamp(sums[i], 0.0F, 1.0F)));
    }
  }
  return image;
}

}  // namespace

const SharedImage& particle_noise() {
  static const SharedImage image = std::make_shared<const scene::Image>(painted());
  return image;
}

}  // namespace rushlight::renderer
