#version 460
// Finds how far each place lies under the ground round it, and the highest scenery that could shelter it.

#include "passes/water/shelter.glsl"

PARAMETERS(FindHollows);
PIXEL_SHADER;

const int pair_count = 6;
const float widest_hollow = 1.2;
// What stands this much higher or lower is a wall, a plant or a drop, and not the same ground.
const float largest_step = 0.3;

// Of the 6 by 6 texels that hold all that `openness_at` reads.
float highest_z_round(vec2 corner) {
  uvec4 highest = uvec4(0);
  for (int i = 0; i < 9; ++i) {
    highest = max(highest, gather_uint(pass.shelter.heights, (corner + 2 * ivec2(i % 3, i / 3) - 2) / shelter_side));
  }
  return uintBitsToFloat(max(max(highest.x, highest.y), max(highest.z, highest.w)));
}

void main() {
  const float golden_angle = 2.39996;
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  vec2 corner = 2 * texel + 1;
  float own = floor_round(pass.shelter, corner);
  float sum = 0.0;
  float total = 1.0;
  // In opposite pairs, so that a slope is no hollow.
  [[unroll]] for (int i = 0; i < pair_count; ++i) {
    float radius = widest_hollow * sqrt((i + 1.0) / pair_count) * pass.shelter.texels_per_metre;
    vec2 offset = round(radius * vec2(cos(golden_angle * i), sin(golden_angle * i)));
    vec2 rises = vec2(floor_round(pass.shelter, corner + offset), floor_round(pass.shelter, corner - offset)) - own;
    float weight = saturate(3.0 - 3.0 * max(abs(rises.x), abs(rises.y)) / largest_step);
    sum += weight * 0.5 * (rises.x + rises.y);
    total += weight;
  }
  store(pass.hollows, texel, vec4(sum / total, highest_z_round(corner), 0.0, 0.0));
}
