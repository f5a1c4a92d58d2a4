#version 460
// Finds the drop that now rings each cell, so that no pixel has to.

#include "graph/images.glsl"
#include "passes/common/math.glsl"
#include "passes/common/noise.glsl"
#include "passes/water/water.h"

PARAMETERS(FindDrops);
PIXEL_SHADER;

// As a share of a cell's side.
const float largest_ring = 0.3;
const float steepest_ring = 0.65;

void main() {
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  uint seed = hash(uint(cell.x | cell.y << 16));
  float cycle = pass.cycle + (seed & 0xffffu) / 65536.0;
  vec4 luck = unpackUnorm4x8(hash(seed + uint(cycle) % cycle_period));
  float age = fract(cycle);

  // Its rings never leave the cell.
  float last_radius = largest_ring * mix(0.5, 1.0, luck.w);
  float room = 1.0 - 2.0 * (last_radius + ring_width + ring_widening * last_radius);
  float radius = last_radius * age * (1.5 - 0.5 * age);
  float falls = saturate(8.0 * (1.125 * pass.rain - luck.z));
  float slope = steepest_ring * falls * saturate(16.0 * age) * (1.0 - age) * sqrt(1.0 - age);
  store(pass.drops, cell, vec4(0.5 + (luck.xy - 0.5) * room, radius, slope));
}
