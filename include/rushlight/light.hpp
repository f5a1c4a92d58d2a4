#pragma once

#include <cstdint>
#include <limits>

#include "rushlight/math.hpp"

namespace rushlight {

enum class LightType : std::uint8_t { directional, point, spot };

/// How the edges of a light's shadows are drawn.
enum class ShadowFilter : std::uint8_t {
  sharp,     ///< Anti-aliased, whatever the light's size.
  soft,      ///< Sharp at contact, and as wide further away as the light's size makes them.
  variance,  ///< Wide, smooth and cheap, but only roughly true. Directional lights and spots up to 60° get `soft`.
};

/// A light as in glTF's KHR_lights_punctual, which may also have a size. From afar, its size leaves it as bright.
struct Light {
  LightType type = LightType::point;
  Colour colour{.r = 1, .g = 1, .b = 1};
  double intensity = 1;                     ///< Lux if directional, otherwise candela. Below 0, it takes light away.
  Vec3 position{};                          ///< Point and spot lights.
  Vec3 direction{.x = 0, .y = -1, .z = 0};  ///< Where the light travels. Also a tube's axis.
  double range = std::numeric_limits<double>::infinity();  ///< Metres at which a point or spot light has faded out.
  double inner_cone = 0;                                   ///< Degrees from a spot's axis with full intensity.
  double outer_cone = 45;                                  ///< Degrees from a spot's axis with any light, up to 90.
  bool casts_shadows = true;
  ShadowFilter shadow_filter = ShadowFilter::sharp;
  double radius = 0;           ///< Metres. Makes a point or spot light a sphere.
  double length = 0;           ///< Metres. Makes a point light a tube along `direction`, with `position` in its middle.
  double angular_radius = 0;   ///< Degrees, up to 45. Makes a directional light a disc; the sun's is 0.27.
  double smoothness_bias = 0;  ///< From -1 to 1. Taken from the roughness of surfaces, for this light's highlights.
  double fog_strength = 1;     ///< From 0 to 1,000. Multiplies the light that fog takes from it.
  bool god_rays = false;       ///< A spot light's shafts are drawn sharply, as a directional light's always are.

  bool operator==(const Light&) const = default;
};

/// The colour of something that glows at this temperature, with a luminance of 1: a candle is about 1,900 K.
/// Throws `Error` outside 1,000 to 40,000 K.
Colour black_body(double kelvin);

}  // namespace rushlight
