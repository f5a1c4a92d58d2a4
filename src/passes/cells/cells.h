#ifndef RUSHLIGHT_CELLS_CELLS_H
#define RUSHLIGHT_CELLS_CELLS_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

const uint grid_slices = 32;
const uint cells_per_group = 64;

/// Cuts the view into cells: square tiles of pixels, and slices whose depths grow by one ratio. Each cell has a bit for
/// each item that may touch it. Bits keep the items in order and cannot overflow.
struct CellGrid {
  uvec2 tiles;
  uint tile_shift;  ///< A tile is 2 to this power pixels wide.
  uint words_per_cell;
  float slice_scale;  ///< A depth's slice is `slice_scale * log2(depth) + slice_offset`.
  float slice_offset;
};

END_SHARED

#endif
