#pragma once

#include "kit/field.hpp"

namespace rushlight::kit {

struct Erosion {
  int storms = 20;
  float cutting = 0.03F;  ///< The share of its drop to the next sample that the least trickle cuts away in a storm.
  float steepest = 1.2F;  ///< The slope beyond which ground slides.
};

/// Cuts branching gullies, and leaves some of their spoil where the water slows.
/// Returns the area that drains through each place, in m².
Field erode(Field& heights, const Erosion& erosion);

}  // namespace rushlight::kit
