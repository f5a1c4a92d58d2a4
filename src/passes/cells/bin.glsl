// One thread tests 32 items against one cell. The shader that includes this has the parameters `camera`, `grid`,
// `items`, `cells` and `item_count`, and defines `touches`.
#ifndef RUSHLIGHT_CELLS_BIN_GLSL
#define RUSHLIGHT_CELLS_BIN_GLSL

#include "passes/camera/camera.glsl"
#include "passes/cells/cells.h"

layout(local_size_x = cells_per_group) in;

// The cell lies within `radius` of the segment from `near` to `far`.
struct Capsule {
  vec3 near;
  vec3 far;
  float radius;
};

bool touches(uint item, Capsule cell);

float slice_depth(float slice) {
  return exp2((slice - pass.grid.slice_offset) / pass.grid.slice_scale);
}

Capsule capsule_round(uvec2 tile, uint slice) {
  float tile_pixels = 1 << pass.grid.tile_shift;
  vec2 middle = (vec2(tile) + 0.5) * tile_pixels - 0.5;
  // A little deeper each way, for rounding in the depths that pixels look their slice up by.
  float from = slice_depth(slice) * 0.999;
  float to = slice_depth(slice + 1) * 1.001;
  float radius = 0.7072 * tile_pixels * pass.camera.pixel_size * spread_at(pass.camera, to);
  return Capsule(position_at(pass.camera, middle, from), position_at(pass.camera, middle, to), radius);
}

void main() {
  uint cell = gl_GlobalInvocationID.x;
  uint word = gl_WorkGroupID.y;
  uint tile_count = pass.grid.tiles.x * pass.grid.tiles.y;
  if (cell >= tile_count * grid_slices) return;
  uint tile = cell % tile_count;
  Capsule capsule = capsule_round(uvec2(tile % pass.grid.tiles.x, tile / pass.grid.tiles.x), cell / tile_count);

  uint bits = 0;
  for (uint bit = 0; bit < min(32, pass.item_count - 32 * word); ++bit) {
    if (touches(32 * word + bit, capsule)) bits |= 1u << bit;
  }
  pass.cells.at[cell * pass.grid.words_per_cell + word] = bits;
}

#endif
