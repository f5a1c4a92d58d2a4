#pragma once

#include <cstdint>
#include <limits>

#include "rushlight/math.hpp"

namespace rushlight {

enum class LightType : std::uint8_t { directional, point, spot };

/// A light as in glTF's KHR_lights_punctual.
struct Light {
  LightType type = LightType::point;
  Colour colour{.r = 1, .g = 1, .b = 1};
  double intensity = 1;                                    ///< Lux if directional, otherwise candela.
  Vec3 position{};                                         ///< Point and spot lights.
  Vec3 direction{.x = 0, .y = -1, .z = 0};                 ///< Where the light travels. Directional and spot lights.
  double range = std::numeric_limits<double>::infinity();  ///< Metres at which a point or spot light has faded out.
  double inner_cone = 0;                                   ///< Degrees from a spot's axis with full intensity.
  double outer_cone = 45;                                  ///< Degrees from a spot's axis with any light, up to 90.
  bool casts_shadows = true;

  bool operator==(const Light&) const = default;
};

}  // namespace rushlight
