#pragma once

#include <cstdint>
#include <vector>

#include "scene_file/frame.hpp"
#include "scene_file/table.hpp"

namespace rushlight::scene_file {

/// How one copy differs from the thing as it is written.
struct Copy {
  dvec3 offset{0};
  dquat turn{1, 0, 0, 0};
  double scale = 1;
};

/// From `positions`, `array`, `ring` or `scatter`; with none of them, there is one copy. `scatters` counts the file's
/// scatters so far, which gives each a seed of its own.
std::vector<Copy> read_copies(Table& thing, std::uint32_t& scatters);

}  // namespace rushlight::scene_file
