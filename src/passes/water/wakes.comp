#version 460
// Sums the slopes of the ripples that movers have left. A mover that outruns its own rings leaves their common
// tangents, which are its wake.

#include "passes/terrain/ground.glsl"
#include "passes/water/shelter.glsl"

PARAMETERS(DrawWakes);
layout(local_size_x = wake_tile_side, local_size_y = wake_tile_side) in;

const uint tile_threads = wake_tile_side * wake_tile_side;
const float edge_margin = 2.0;

// A bit for each ripple that crosses this tile. Unlike a list, it keeps their order.
shared uint crossing[max_ripples / 32];

// It may have sunk into mud.
bool rests_on(vec3 foot, float height) {
  return foot.y > height - 0.4 && foot.y < height + 0.08;
}

bool touches_floor(vec3 foot) {
  if (rests_on(foot, rough_ground_height(pass.ground, foot.xz))) return true;
  if (!exists(pass.shelter.heights)) return false;
  return rests_on(foot, floor_round(pass.shelter, round(shelter_texel(pass.shelter, foot.xz))));
}

bool crosses_tile(Ripple ripple) {
  const float tile_metres = wake_tile_side * wake_texel_metres;
  float distance_out = distance((vec2(gl_WorkGroupID.xy) + 0.5) * tile_metres, ripple.centre);
  if (abs(distance_out - ripple.radius) > ripple.width + sqrt(0.5) * tile_metres) return false;
  return ripple.on_floor == 0 || touches_floor(ripple.foot);
}

vec2 slope_of(Ripple ripple, vec2 place) {
  vec2 offset = place - ripple.centre;
  float distance_out = length(offset);
  vec2 outwards = offset / max(distance_out, wake_texel_metres);
  float beyond = distance_out - ripple.radius;
  float packet = square(saturate(1.0 - square(beyond / ripple.width)));
  float side = saturate(1.0 + dot(outwards, ripple.heading));
  return outwards * (ripple.slope * side * packet * sin(2.0 * pi * beyond / ripple.wavelength));
}

void main() {
  uint word_count = (pass.ripple_count + 31) / 32;
  if (gl_LocalInvocationIndex < word_count) crossing[gl_LocalInvocationIndex] = 0;
  barrier();
  for (uint i = gl_LocalInvocationIndex; i < pass.ripple_count; i += tile_threads) {
    if (crosses_tile(pass.ripples.at[i])) atomicOr(crossing[i / 32], 1u << i % 32);
  }
  barrier();

  vec2 place = (vec2(gl_GlobalInvocationID.xy) + 0.5) * wake_texel_metres;
  vec2 slope = vec2(0.0);
  for (uint word = 0; word < word_count; ++word) {
    for (uint bits = crossing[word]; bits != 0; bits &= bits - 1) {
      slope += slope_of(pass.ripples.at[32 * word + lowest_bit(bits)], place);
    }
  }

  // Waves that pile up would break, so their slope levels off.
  const float steepest = 0.6;
  slope *= inversesqrt(1.0 + dot(slope, slope) / square(steepest));
  vec2 room = 0.5 * wake_window_side * wake_texel_metres - abs(place - pass.window_centre);
  store(pass.slopes, ivec2(gl_GlobalInvocationID.xy), slope.xyxy * saturate(min(room.x, room.y) / edge_margin));
}
