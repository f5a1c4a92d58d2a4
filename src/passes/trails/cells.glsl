#ifndef RUSHLIGHT_TRAILS_CELLS_GLSL
#define RUSHLIGHT_TRAILS_CELLS_GLSL

#include "passes/trails/trails.h"

layout(local_size_x = trail_cell_side, local_size_y = trail_cell_side) in;

// This thread's texel, in its workgroup's cell.
ivec2 texel_in(uint slot) {
  return ivec2(uvec2(slot % trail_window_cells, slot / trail_window_cells) * trail_cell_side + gl_LocalInvocationID.xy);
}

#endif
