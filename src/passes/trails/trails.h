// Trails are kept in cells of the window, and a pass visits only the cells that it is given: one workgroup each.
#ifndef RUSHLIGHT_TRAILS_TRAILS_H
#define RUSHLIGHT_TRAILS_TRAILS_H

#include "passes/terrain/ground.h"

BEGIN_SHARED(passes)

const uint trail_cell_side = 16;
const uint trail_window_cells = trail_window_side / trail_cell_side;

/// Pressed depths are counted in 16 bits, up to this many metres.
const float deepest_trail = 2.0F;
const uint trail_depth_steps = 65535;

/// The blur that raises the rim is this many times as wide as the one that slopes the walls.
const float rim_spread = 2.5F;
/// The most metres by which crumbling moves a trail's edge.
const float crumble_reach = 0.2F;

/// A capsule. `low` is not above `high`.
struct Press {
  vec3 low;
  float radius;
  vec3 high;
  uint unused;
};
DECLARE_BUFFER(Press, 16)

struct CellPresses {
  vec2 corner;  ///< Its least place.
  uint slot;    ///< Which of the window's cells it is, in reading order.
  uint refill;  ///< In steps of depth.
  uint first_press;
  uint press_count;
};
DECLARE_BUFFER(CellPresses, 8)

struct PressTrails {
  GroundData ground;
  Reads(CellPresses) cells;
  Reads(Press) presses;
  Texture before;
  Target after;
};

struct BlurTrails {
  Reads(uint) slots;
  Texture source;
  Target target;
  float spread;  ///< In texels.
  int radius;
  float rim;
  float highest_rim;  ///< Metres. Bounds leave room for no more.
  float crumble;
};

END_SHARED

#endif
