// The ground that a swarm lives on.
#ifndef RUSHLIGHT_SWARM_HABITAT_GLSL
#define RUSHLIGHT_SWARM_HABITAT_GLSL

#include "passes/swarm/herd.h"
#include "passes/terrain/ground.glsl"
#include "passes/walls/walls.glsl"

vec2 unit_or_zero(vec2 vector) {
  return vector * inversesqrt(dot(vector, vector) + 1e-12);
}

vec2 no_longer_than(vec2 vector, float most) {
  return vector * min(most * inversesqrt(dot(vector, vector) + 1e-12), 1.0);
}

Elevation floor_at(HerdData herd, vec2 place) {
  float height = floor_height(herd.walls, place);
  if (height == no_floor)
    return has_ground(herd.ground) ? ground_elevation(herd.ground, place) : Elevation(0.0, vec2(0.0));
  vec2 reach = vec2(0.25 * herd.body_length, 0.0);
  vec2 beside = vec2(floor_height(herd.walls, place + reach.xy), floor_height(herd.walls, place + reach.yx));
  return Elevation(height, clamp((beside - height) / reach.x, -1.0, 1.0));
}

// Whole at the cells' centres.
vec2 cell_at(HerdData herd, vec2 place) {
  return place / herd.cell_size + 0.5 * vec2(herd.cell_count - 1);
}

vec2 place_of_cell(HerdData herd, ivec2 cell) {
  return (vec2(cell) - 0.5 * vec2(herd.cell_count - 1)) * herd.cell_size;
}

uint index_of_cell(HerdData herd, ivec2 cell) {
  cell = clamp_inside(cell, herd.cell_count);
  return cell.y * herd.cell_count.x + cell.x;
}

// A landscape that never stands still, from about -1 to 1, with hills some 15 animals long. Its waves bend one another,
// so that it does not repeat.
Elevation tide_at(HerdData herd, vec2 place) {
  const mat4x2 waves = mat4x2(0.17, 0.06, -0.11, 0.27, 0.33, -0.29, -0.21, -0.62);
  const vec4 heights = vec4(0.6, 0.45, 0.3, 0.2);
  vec4 phases = place / herd.body_length * waves + herd.seconds * vec4(0.31, -0.43, 0.59, -0.83) +
                6.0 * unpackUnorm4x8(herd.seed);
  phases += 1.2 * sin(0.61 * phases.yzwx);
  return Elevation(dot(heights, sin(phases)), waves * (heights * cos(phases)) * 5.0);
}

// Pushes inwards near the rectangle's sides, up to 1 on them. The tide makes the shore ragged.
vec2 shore_at(HerdData herd, vec2 place, float tide) {
  float width = min(0.15 * min(herd.half_size.x, herd.half_size.y), 5.0 * herd.body_length) * exp2(-0.7 * tide);
  return -sign(place) * max(1.0 - (herd.half_size - abs(place)) / width, 0.0);
}

#endif
