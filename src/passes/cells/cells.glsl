#ifndef RUSHLIGHT_CELLS_CELLS_GLSL
#define RUSHLIGHT_CELLS_CELLS_GLSL

#include "passes/cells/cells.h"

uint cell_of(CellGrid grid, ivec2 pixel, float depth) {
  uvec2 tile = uvec2(pixel) >> grid.tile_shift;
  uint slice = uint(clamp(grid.slice_scale * log2(depth) + grid.slice_offset, 0.0, grid_slices - 1.0));
  return (slice * grid.tiles.y + tile.y) * grid.tiles.x + tile.x;
}

#endif
