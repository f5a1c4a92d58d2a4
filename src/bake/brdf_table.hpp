#pragma once

#include <vector>

#include "base/math.hpp"

namespace rushlight::bake {

inline constexpr uint brdf_table_side = 32;

/// What glTF's specular lobe reflects of an even environment: x times its reflectance head on, plus y times its
/// reflectance at grazing angles (Karis 2013). Columns run from 0 to 1 in the square root of the view's cosine, and
/// rows from 0 to 1 in roughness.
std::vector<vec2> brdf_table();

}  // namespace rushlight::bake
