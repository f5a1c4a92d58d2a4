#pragma once

#include <cstddef>
#include <optional>

#include "rushlight/math.hpp"

namespace rushlight {

/// The most that one scene holds. The last counts the probes of all its volumes.
inline constexpr std::size_t max_reflection_probes = 64;
inline constexpr std::size_t max_irradiance_volumes = 64;
inline constexpr std::size_t max_irradiance_probes = 8192;

/// Surfaces in the box reflect what is seen from one point, as if it were painted on the box's sides. Where there is no
/// irradiance volume, they take their diffuse light from that point too. Of boxes that overlap, the smaller wins.
struct ReflectionProbe {
  Bounds box{};                         ///< Fit it to the room's walls, floor and ceiling.
  std::optional<Vec3> capture_point{};  ///< Within the box. Its centre, if none is given.
  double fade = 0.5;                    ///< Metres beyond the box over which the probe gives way.
};

/// A grid of probes that gives the surfaces in the box their indirect light, in place of the environment's: bounced
/// light, emission, and as much of the sky as reaches them. Of boxes that overlap, the smaller wins.
struct IrradianceVolume {
  Bounds box{};        ///< It may span many rooms, and their walls.
  double spacing = 2;  ///< The box is cut into cells at most this many metres wide, with a probe in the middle of each.
  double fade = 0.5;   ///< Metres beyond the box over which the volume gives way.
};

}  // namespace rushlight
