#include "passes/cells/cells.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace rushlight::passes {
namespace {

uint cell_count(const CellGrid& grid) {
  return grid.tiles.x * grid.tiles.y * grid_slices;
}

}  // namespace

CellGrid grid_for(const Frame& frame, uint item_count) {
  constexpr uint most_tiles_a_side = 64;
  const uvec2 size = frame.camera.size;
  const uint tile_pixels = std::bit_ceil(std::max(divide_up(std::max(size.x, size.y), most_tiles_a_side), 16U));
  const double nearest = std::log2(frame.depths.nearest * 0.99);
  const double scale = grid_slices / (std::log2(frame.depths.farthest * 1.01) - nearest);
  return {.tiles = divide_up(size, uvec2(tile_pixels)),
          .tile_shift = static_cast<uint>(std::countr_zero(tile_pixels)),
          .words_per_cell = divide_up(item_count, 32U),
          .slice_scale = static_cast<float>(scale),
          .slice_offset = static_cast<float>(-nearest * scale)};
}

Buffer<uint> cell_words(Graph& graph, const std::string& name, const CellGrid& grid) {
  return graph.buffer<uint>(name, std::uint64_t{cell_count(grid)} * grid.words_per_cell);
}

uvec3 binning_groups(const CellGrid& grid) {
  return {divide_up(cell_count(grid), cells_per_group), grid.words_per_cell, 1};
}

}  // namespace rushlight::passes
