#pragma once

#include <optional>
#include <vector>

#include "base/math.hpp"

namespace rushlight::scene {

/// Evenly spaced samples over a range of inputs. Inputs outside it are clamped.
struct SampledTable {
  uint size = 0;  ///< Samples along an axis, at least 2.
  vec3 domain_min{0};
  vec3 domain_max{1};  ///< Above `domain_min` in every channel.
  std::vector<vec3> values{};
};

/// A colour look-up table: a curve for each channel, then a cube. It has at least one of them.
struct ColourTable {
  std::optional<SampledTable> curves{};  ///< `size` values.
  std::optional<SampledTable> cube{};    ///< `size`³ values, red varying fastest.
};

}  // namespace rushlight::scene
