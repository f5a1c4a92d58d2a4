#version 460
// Refills a cell, then presses it down to the underside of each capsule over it.

#include "passes/terrain/ground.glsl"
#include "passes/trails/cells.glsl"
#include "passes/trails/lumps.glsl"

PARAMETERS(PressTrails);

const float out_of_reach = 1e30;

// The height of a capsule's lowest point over a place. In the upright plane through the place and along the axis, the
// capsule is a chain of circles, and the lowest is the one whose radius to that point stands square on the axis.
float underside(Press press, vec2 place) {
  vec3 axis = press.high - press.low;
  float run = length(axis.xz);
  vec2 heading = run > 1e-5 ? axis.xz / run : vec2(1.0, 0.0);
  run = max(run, 1e-5);
  vec2 offset = place - press.low.xz;
  float along = dot(offset, heading);
  float radius_squared = square(press.radius) - square(dot(offset, vec2(-heading.y, heading.x)));
  if (radius_squared <= 0.0) return out_of_reach;

  float centre = clamp(along - sqrt(radius_squared) * normalize(vec2(run, axis.y)).y, 0.0, run);
  float drop_squared = radius_squared - square(centre - along);
  // Beside an upright axis, rounding alone decides the sign.
  if (drop_squared < -1e-3 * radius_squared) return out_of_reach;
  return press.low.y + axis.y * centre / run - sqrt(max(drop_squared, 0.0));
}

// Walls break away unevenly, as if the capsule had passed a little to one side.
vec2 crumbled(vec2 place, ivec2 texel) {
  vec2 large = vec2(lumps_at(texel, 16.0, 1).x, lumps_at(texel, 16.0, 2).x);
  vec2 small = vec2(lumps_at(texel, 4.0, 3).x, lumps_at(texel, 4.0, 4).x);
  return place + (1.1 * large + 0.9 * small) * crumble_reach * pass.ground.crumble;
}

float pressed_depth(CellPresses cell, ivec2 texel) {
  vec2 place = cell.corner + (vec2(gl_LocalInvocationID.xy) + 0.5) / trail_texels_per_metre;
  vec2 moved = crumbled(place, texel);
  float lowest = out_of_reach;
  for (uint i = 0; i < cell.press_count; ++i) {
    lowest = min(lowest, underside(pass.presses.at[cell.first_press + i], moved));
  }
  if (lowest == out_of_reach) return 0.0;
  return clamp(ground_height(pass.ground, place) - lowest, 0.0, soft_depth(pass.ground, place));
}

void main() {
  CellPresses cell = pass.cells.at[gl_WorkGroupID.x];
  ivec2 texel = texel_in(cell.slot);
  float depth = max(fetch(pass.before, texel).x - float(cell.refill) / trail_depth_steps, 0.0);
  if (cell.press_count > 0) depth = max(depth, pressed_depth(cell, texel) / deepest_trail);
  store(pass.after, texel, vec4(depth));
}
