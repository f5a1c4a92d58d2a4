#pragma once

#include <vector>

#include "base/math.hpp"

namespace rushlight::bake {

inline constexpr uint brdf_table_side = 32;

/// Two square tables, one above the other, of what a lobe reflects of an even environment. Columns run from 0 to 1 in
/// the square root of the view's cosine, and rows from 0 to 1 in roughness.
/// - glTF's specular lobe: x times its reflectance head on, plus y times that at grazing angles (Karis 2013).
/// - Its sheen lobe: x times its colour.
std::vector<vec2> brdf_table();

}  // namespace rushlight::bake
