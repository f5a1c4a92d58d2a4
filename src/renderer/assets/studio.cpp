#include "renderer/assets/studio.hpp"

#include <array>

#include "base/math.hpp"

namespace rushlight::renderer {
namespace {

/// A glowing rectangle in the sky. Angles are in degrees; azimuth 0 is +X and 90 is +Z.
struct SoftBox {
  vec2 azimuth_and_elevation;
  vec2 half_size;
  vec3 radiance;
};

constexpr std::array soft_boxes{
    SoftBox{{125, 42}, {24, 16}, {3.4F, 3.2F, 2.9F}},  // Round the key light.
    SoftBox{{15, 18}, {16, 22}, {1.5F, 1.6F, 1.8F}},   // Fill.
    SoftBox{{-100, 52}, {45, 9}, {2.4F, 2.5F, 2.7F}},  // Rim.
};

vec3 direction_at(vec2 azimuth_and_elevation) {
  const vec2 angles = glm::radians(azimuth_and_elevation);
  return {std::cos(angles.x) * std::cos(angles.y), std::sin(angles.y), std::sin(angles.x) * std::cos(angles.y)};
}

vec3 radiance_at(vec2 angles) {
  constexpr vec3 floor(0.16F, 0.155F, 0.15F);
  constexpr vec3 horizon(0.085F, 0.09F, 0.1F);
  constexpr vec3 zenith(0.6F, 0.63F, 0.68F);
  constexpr float edge_degrees = 5;

  vec3 radiance = glm::mix(horizon, angles.y > 0 ? zenith : floor, glm::smoothstep(0.0F, 80.0F, std::abs(angles.y)));
  // The wall behind the camera is pale, and lights what faces it.
  radiance += 0.3F * glm::smoothstep(-0.1F, 0.9F, glm::dot(direction_at(angles), direction_at({70, 10})));
  for (const SoftBox& box : soft_boxes) {
    const vec2 outside = glm::abs(angles - box.azimuth_and_elevation) - box.half_size;
    const vec2 cover = 1.0F - glm::smoothstep(-edge_degrees, edge_degrees, outside);
    radiance += box.radiance * cover.x * cover.y;
  }
  return radiance;
}

}  // namespace

LinearPicture studio_panorama() {
  LinearPicture panorama{.size = {.width = 256, .height = 128}};
  for (int y = 0; y < panorama.size.height; ++y) {
    for (int x = 0; x < panorama.size.width; ++x) {
      const vec2 uv = (vec2(x, y) + 0.5F) / vec2(to_glm(panorama.size));
      const vec3 radiance = radiance_at((uv - 0.5F) * vec2(360, -180));
      panorama.rgba.insert(panorama.rgba.end(), {radiance.r, radiance.g, radiance.b, 1});
    }
  }
  return panorama;
}

Light studio_key_light() {
  return {.type = LightType::directional,
          .colour = {.r = 1, .g = 0.95F, .b = 0.88F},
          .intensity = 1.6,
          .direction = to_public(dvec3(-direction_at(soft_boxes.front().azimuth_and_elevation)))};
}

}  // namespace rushlight::renderer
