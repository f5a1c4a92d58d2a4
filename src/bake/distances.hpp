#pragma once

#include <cstdint>
#include <vector>

#include "scene/walk_field.hpp"

namespace rushlight::bake {

/// Which cells can be walked on, row by row.
struct Floors {
  scene::CellGrid grid{};
  std::vector<std::uint8_t> walkable{};
  std::vector<float> heights{};  ///< From the grid's corner. It may be empty.
};

/// Measures exactly from each cell's centre to the nearest square of the other kind, over the whole grid at once, so
/// tiles have no seams. Uses every core.
scene::WalkField bake_distances(Floors floors);

}  // namespace rushlight::bake
