#pragma once

#include "rushlight/math.hpp"

namespace rushlight {

/// The same everywhere in a scene. At first it is calm and dry.
struct Weather {
  Vec3 wind{};             ///< Where the air moves, in m/s, up to 100.
  double gustiness = 0.5;  ///< From 0 to 1: the share of the wind that comes and goes.
  double rain = 0;         ///< From 0 to 1: how thickly drops ring water and wet ground.
  double wetness = 0;      ///< From 0 to 1: how soaked all that is open to the sky is.

  bool operator==(const Weather&) const = default;
};

/// `from` at 0, and `to` at 1.
Weather blend(const Weather& from, const Weather& to, double fraction);

}  // namespace rushlight
