#pragma once

#include <optional>

#include "rushlight/math.hpp"

namespace rushlight {

/// The Earth's air, lit by a sun and a moon. It is the background and the environment's light, and it adds one
/// directional light: the sun, or the moon once the sun is 3° under the horizon.
struct Sky {
  // Degrees. An elevation is from -90 to 90. An azimuth is 0 towards -Z and 90 towards +X.
  double sun_elevation = 35;
  double sun_azimuth = 135;
  double moon_elevation = -90;
  double moon_azimuth = 0;

  /// Solar time, which may run on past 24. It places the sun and the moon, in place of the four angles.
  std::optional<double> hour{};
  double latitude = 50;  ///< Degrees, from -90 to 90.
  double day = 80;       ///< Of the year, from 0 to 366.
  double north = 0;      ///< Its azimuth.

  double brightness = 1;                ///< Up to 1,000,000. Scales all its light. At 1, noon gives about 100,000 lux.
  Colour tint{.r = 1, .g = 1, .b = 1};  ///< Each up to 10. Multiplies all its light.

  double moon_phase = 0.5;                            ///< From 0 to 1: new at both ends, and full at 0.5.
  double moon_brightness = 1;                         ///< Up to 1,000,000. At 1, a full moon gives 0.25 lux.
  Colour moon_colour{.r = 0.7F, .g = 0.85F, .b = 1};  ///< Each up to 10.
  double stars = 1;                                   ///< Up to 1,000,000. Scales their light.
  double disc_scale = 1;       ///< From 0.1 to 20: how large the sun and moon look. Their light stays the same.
  double shadow_softness = 0;  ///< Degrees, up to 45: the light's angular radius. Above 0, its shadows are soft.

  // Densities, as multiples of a clear day's.
  double air = 1;    ///< Up to 10. Scatters blue light most.
  double haze = 1;   ///< Up to 100. Scatters all colours alike, and lies low.
  double ozone = 1;  ///< Up to 10. Absorbs orange light, which makes dusk blue.

  double haze_anisotropy = 0.8;                              ///< From 0 to 0.95: how closely haze glows round the sun.
  Colour ground_colour{.r = 0.15F, .g = 0.15F, .b = 0.15F};  ///< Each up to 1: the albedo of the land beyond the scene.
  double altitude = 0;                                       ///< Metres from the sea up to y = 0, from 0 to 20,000.
  double aerial_perspective = 1;  ///< Up to 100. Thickens the air between the camera and surfaces.

  bool operator==(const Sky&) const = default;
};

/// The same sky, with no hour but the angles that it gives.
Sky with_angles(const Sky& sky);

/// `from` at 0, and `to` at 1. Brightnesses change by equal ratios. Between two hours, the sun keeps to its path.
Sky blend(const Sky& from, const Sky& to, double fraction);

}  // namespace rushlight
