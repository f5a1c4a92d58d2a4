#ifndef RUSHLIGHT_FORCES_FORCES_H
#define RUSHLIGHT_FORCES_FORCES_H

#include "passes/forces/air.h"

BEGIN_SHARED(passes)

const float force_cell_size = force_window / force_cells;
/// What the air carries is kept at this many texels a cell, for crisp wakes.
const uint carried_detail = 2;

/// A capsule or a force, seen from above, in metres from the window's corner.
struct Pusher {
  vec2 from;
  vec2 to;
  vec2 velocity;
  float radius;
  float outflow;
  uint is_solid;
};
DECLARE_BUFFER(Pusher, 4)

struct StirAir {
  Reads(Pusher) pushers;
  uint pusher_count;
  float seconds;
  vec2 wind;
  ivec2 scroll;  ///< Cells by which the window has moved since the last step.
  Texture velocity;
  Texture carried;
  Texture bend;
  Target target;
  Target new_bend;
};

struct ProjectAir {
  Texture source;
  Target target;
};

END_SHARED

#endif
