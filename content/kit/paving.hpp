#pragma once

// Floors. Outlines are in plan, as for `flat_stone`: their +Y is towards -Z.

#include <vector>

#include "kit/stone.hpp"

namespace rushlight::kit {

/// Covers a rectangle with rows of stones of mixed sizes, whose joints are not quite square.
std::vector<Outline> coursed_flags(vec2 low, vec2 high, Random& random);

/// Covers a ring about the origin with stones about `length` long.
std::vector<Outline> ring_of_flags(float inner_radius, float outer_radius, float length, Random& random);

/// A stone with its face at the height `top`. With more `decay` (0 to 1) it is likelier to be cracked and to have sunk.
Mesh flagstone(const Outline& outline, float top, float thickness, float decay, Random& random);

}  // namespace rushlight::kit
