#version 460
// One thread tests 32 lights against one cell.

#include "passes/camera/camera.glsl"
#include "passes/lighting/lighting.h"

PARAMETERS(BinLights);
layout(local_size_x = 64) in;

float slice_depth(float slice) {
  return exp2((slice - pass.grid.slice_offset) / pass.grid.slice_scale);
}

// The cell lies within `radius` of the segment from `near` to `far`.
struct Capsule {
  vec3 near;
  vec3 far;
  float radius;
};

Capsule capsule_round(uvec2 tile, uint slice) {
  float tile_pixels = 1 << pass.grid.tile_shift;
  vec2 middle = (vec2(tile) + 0.5) * tile_pixels - 0.5;
  // A little deeper each way, for rounding in the depths that pixels look their slice up by.
  float from = slice_depth(slice) * 0.999;
  float to = slice_depth(slice + 1) * 1.001;
  float radius = 0.7072 * tile_pixels * pass.camera.pixel_size * spread_at(pass.camera, to);
  return Capsule(position_at(pass.camera, middle, from), position_at(pass.camera, middle, to), radius);
}

bool touches(LightData light, Capsule cell) {
  vec3 axis = cell.far - cell.near;
  vec3 closest = cell.near + axis * clamp(dot(light.position - cell.near, axis) / dot(axis, axis), 0.0, 1.0);
  if ((distance(closest, light.position) - cell.radius) * light.inverse_range > 1.0) return false;
  if (light.cone_scale == 0.0) return true;

  vec3 to_centre = cell.near + 0.5 * axis - light.position;
  float along = dot(to_centre, light.direction);
  float outside_cone = length(to_centre - along * light.direction) * light.outer_cone.x - along * light.outer_cone.y;
  return outside_cone <= cell.radius + 0.5 * length(axis);
}

void main() {
  uint cell = gl_GlobalInvocationID.x;
  uint word = gl_WorkGroupID.y;
  uint tile_count = pass.grid.tiles.x * pass.grid.tiles.y;
  if (cell >= tile_count * grid_slices) return;
  uint tile = cell % tile_count;
  Capsule capsule = capsule_round(uvec2(tile % pass.grid.tiles.x, tile / pass.grid.tiles.x), cell / tile_count);

  uint bits = 0;
  for (uint bit = 0; bit < min(32, pass.light_count - 32 * word); ++bit) {
    if (touches(pass.lights.at[32 * word + bit], capsule)) bits |= 1u << bit;
  }
  pass.cells.at[cell * pass.grid.words_per_cell + word] = bits;
}
