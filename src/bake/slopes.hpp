#pragma once

#include <cstdint>
#include <vector>

#include "scene/height_field.hpp"

namespace rushlight::bake {

/// A whole mip chain of a field's slopes along x and y, each texel two half floats. Slopes, unlike normals, average
/// rightly at any vertical scale.
struct SlopeMips {
  double unit = 1;  ///< The change of value from one sample to the next that a slope of 1 stands for.
  std::vector<std::vector<std::uint32_t>> levels{};
};

SlopeMips bake_slopes(const scene::HeightField& field);

}  // namespace rushlight::bake
