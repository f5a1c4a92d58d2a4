#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "rushlight/object.hpp"

namespace rushlight {

/// The last step of the simulation that has ended by then. A time that is a rounding error short of one counts.
inline std::int64_t step_at(double seconds) {
  constexpr double most_steps = 1e15;
  return static_cast<std::int64_t>(std::clamp(std::floor(seconds * steps_per_second + 1e-6), 0.0, most_steps));
}

}  // namespace rushlight
