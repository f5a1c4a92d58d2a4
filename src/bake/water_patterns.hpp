#pragma once

#include <vector>

#include "base/math.hpp"

namespace rushlight::bake {

/// Both patterns are squares that tile, in rows of this many texels.
inline constexpr uint water_pattern_side = 256;
inline constexpr double waves_per_pattern = 16;

/// The slopes of waves of about one length that run towards +U, with a mean square of 1. A texel holds the slope along
/// U and V, and then the same a quarter of a period later, so that any moment is a blend of the two.
std::vector<vec4> wave_pattern();

/// Four independent smooth noises with a mean of 0 and a deviation of 1, and their mips.
std::vector<std::vector<vec4>> noise_pattern();

}  // namespace rushlight::bake
