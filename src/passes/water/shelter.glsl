// Reads the scenery's heights, as the rain sees them.
#ifndef RUSHLIGHT_WATER_SHELTER_GLSL
#define RUSHLIGHT_WATER_SHELTER_GLSL

#include "graph/images.glsl"
#include "passes/common/math.glsl"
#include "passes/water/water.h"

// A thing starts to shelter what is this far under it, and does so wholly at twice that.
const float least_headroom = 0.2;

vec2 shelter_texel(ShelterData shelter, vec2 place) {
  return (place - shelter.corner) * shelter.texels_per_metre;
}

float height_in(ShelterData shelter, ivec2 texel) {
  uint z = fetch_uint(shelter.heights, clamp_inside(texel, uvec2(shelter_side))).x;
  return shelter.bottom + shelter.span * uintBitsToFloat(z);
}

// The four texels round a corner, in reading order.
vec4 heights_round(ShelterData shelter, vec2 corner) {
  return shelter.bottom + shelter.span * uintBitsToFloat(gather_uint(shelter.heights, corner / shelter_side));
}

// 1 in the map, and down to 0 at its edge.
float within_map(vec2 texel) {
  vec2 room = min(texel, shelter_side - texel);
  return saturate(min(room.x, room.y) / 16.0);
}

vec4 cubic_b_spline(float fraction) {
  vec2 sides = vec2(1.0 - fraction, fraction);
  vec2 outer = sides * sides * sides / 6.0;
  vec2 inner = 2.0 / 3.0 - sides.yx * sides.yx + 3.0 * outer.yx;
  return vec4(outer.x, inner, outer.y);
}

// From 0 under a roof to 1 under the sky. The point is moved off its surface, so a wall does not shelter itself.
// `wander` moves it by some texels more, which frays the border.
float openness_at(ShelterData shelter, vec3 position, vec3 normal, vec2 wander) {
  if (!exists(shelter.heights)) return 1.0;
  position += normal * (2.5 / shelter.texels_per_metre);
  vec2 texel = shelter_texel(shelter, position.xz) + wander * abs(normal.y) - 0.5;
  float within = within_map(texel);
  if (within == 0.0) return 1.0;

  vec4 across = cubic_b_spline(fract(texel.x));
  vec4 down = cubic_b_spline(fract(texel.y));
  float covered = 0.0;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    vec4 headroom = heights_round(shelter, floor(texel) + 2.0 * vec2(i % 2, i / 2)) - position.y;
    vec4 weights = (i % 2 == 0 ? across.xyxy : across.zwzw) * (i / 2 == 0 ? down.xxyy : down.zzww);
    covered += dot(weights, saturate(headroom / least_headroom - 1.0));
  }
  // Rain blows round what is thin, such as a branch or a reed.
  return 1.0 - within * saturate((covered - 0.4) / 0.6);
}

float hollow_at(ShelterData shelter, vec2 place) {
  if (!exists(shelter.hollows)) return 0.0;
  vec2 texel = shelter_texel(shelter, place);
  return within_map(texel) * filtered(shelter.hollows, texel / shelter_side).x;
}

#endif
