#version 460
// Finds the cells that each decal may mark.

#include "passes/decals/decals.h"

PARAMETERS(BinDecals);

#include "passes/cells/bin.glsl"

// Clips the cell's segment to the decal's box, grown by the cell's radius.
bool touches(uint item, Capsule cell) {
  mat3x4 rows = pass.items.at[item].rows;
  vec3 reach = 0.5 + cell.radius * vec3(length(rows[0].xyz), length(rows[1].xyz), length(rows[2].xyz));
  vec3 start = vec4(cell.near, 1.0) * rows;
  vec3 run = vec4(cell.far - cell.near, 0.0) * rows;
  vec3 per_step = 1.0 / max(abs(run), 1e-20);
  vec3 to_middle = mix(-start, start, lessThan(run, vec3(0.0)));
  vec3 enters = (to_middle - reach) * per_step;
  vec3 leaves = (to_middle + reach) * per_step;
  return max(max(enters.x, enters.y), max(enters.z, 0.0)) <= min(min(leaves.x, leaves.y), min(leaves.z, 1.0));
}
