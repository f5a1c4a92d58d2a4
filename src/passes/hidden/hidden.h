#ifndef RUSHLIGHT_HIDDEN_HIDDEN_H
#define RUSHLIGHT_HIDDEN_HIDDEN_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

const uint cell_visible = 0;
const uint cell_guard = 1;    ///< Covered, but shaded, because filters read it for visible pixels.
const uint cell_skipped = 2;  ///< Covered and not shaded.

/// The parts of the picture that the caller covers, as a grid of cells.
struct HiddenMask {
  Reads(uint) cells;  ///< Unbound if nothing is covered.
  vec2 cells_across;  ///< The picture's size, in cells and their fractions.
  uint columns;
  uint unused;
};

END_SHARED

#ifndef __cplusplus
uint cell_at(HiddenMask mask, vec2 uv) {
  if (!is_bound(mask.cells)) return cell_visible;
  uvec2 cell = uvec2(uv * mask.cells_across);
  return mask.cells.at[cell.y * mask.columns + cell.x];
}
#endif

#endif
