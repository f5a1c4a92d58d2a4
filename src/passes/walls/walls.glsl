// Walkable ground at a place: an x and a z, measured from the origin that the `WallsData` was made for. Beyond the
// tiles the ground is open, and has no floor.
#ifndef RUSHLIGHT_WALLS_WALLS_GLSL
#define RUSHLIGHT_WALLS_WALLS_GLSL

#include "graph/images.glsl"
#include "passes/walls/walls.h"

const float no_wall = 1e6;
const float no_floor = -1e9;

struct Clearance {
  float distance;  // Metres to the nearest wall, and negative inside one.
  vec2 gradient;   // Towards more room. It is shorter than 1 midway between walls.
};

bool has_walls(WallsData walls) {
  return exists(walls.distances);
}

vec2 wall_cell_at(WallsData walls, vec2 place) {
  return (place - walls.corner) * walls.cells_per_metre;
}

bool is_over_walls(WallsData walls, vec2 place) {
  vec2 cell = wall_cell_at(walls, place);
  return has_walls(walls) && cell == clamp(cell, vec2(0.0), walls.cell_count);
}

float wall_distance(WallsData walls, vec2 place) {
  if (!is_over_walls(walls, place)) return no_wall;
  return filtered(walls.distances, wall_cell_at(walls, place) / walls.cell_count).x;
}

Clearance clearance_at(WallsData walls, vec2 place) {
  if (!is_over_walls(walls, place)) return Clearance(no_wall, vec2(0.0));
  vec2 between = wall_cell_at(walls, place) - 0.5;
  vec2 share = fract(between);
  vec4 four = textureGather(UNIFORM_SAMPLER(walls.distances), (floor(between) + 1.0) / walls.cell_count).wzxy;
  vec2 rows = mix(four.xz, four.yw, share.x);
  vec2 columns = mix(four.xy, four.zw, share.y);
  vec2 gradient = vec2(columns.y - columns.x, rows.y - rows.x) * walls.cells_per_metre;
  return Clearance(mix(rows.x, rows.y, share.y), gradient);
}

// Inside a wall, that of the nearest floor.
float floor_height(WallsData walls, vec2 place) {
  if (!exists(walls.floors) || !is_over_walls(walls, place)) return no_floor;
  return walls.base + filtered(walls.floors, wall_cell_at(walls, place) / walls.cell_count).x;
}

#endif
