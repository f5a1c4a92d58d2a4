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

// The four texels round a corner, in reading order. Where there is no scenery, they are far below everything.
vec4 heights_round(ShelterData shelter, vec2 corner) {
  vec4 z = uintBitsToFloat(gather_uint(shelter.heights, corner / shelter_side));
  return mix(shelter.bottom + shelter.span * z, vec4(-1e20), equal(z, vec4(0.0)));
}

// The lowest of them, so that it looks past grass.
float floor_round(ShelterData shelter, vec2 corner) {
  vec4 heights = heights_round(shelter, corner);
  return min(min(heights.x, heights.y), min(heights.z, heights.w));
}

// 1 in the map, and down to 0 at its edge.
float within_map(vec2 texel) {
  vec2 room = min(texel, shelter_side - texel);
  return saturate(min(room.x, room.y) / 16.0);
}

// The bilinear share of four texels that shelter a point at `height`.
float covered_at(ShelterData shelter, vec2 texel, float height) {
  vec2 corner = floor(texel + 0.5);
  vec2 fraction = texel + 0.5 - corner;
  vec4 covers = saturate((heights_round(shelter, corner) - height) / least_headroom - 1.0);
  vec2 columns = mix(covers.xy, covers.zw, fraction.y);
  return mix(columns.x, columns.y, fraction.x);
}

// From 0 under a roof to 1 under the sky. The point is moved off its surface, so a wall does not shelter itself.
// `wander` moves it by some texels more, which frays the border.
float openness_at(ShelterData shelter, vec3 position, vec3 normal, vec2 wander) {
  if (!exists(shelter.heights)) return 1.0;
  position += normal * (3.0 / shelter.texels_per_metre);
  vec2 texel = shelter_texel(shelter, position.xz) + wander * abs(normal.y);
  float within = within_map(texel);
  if (within == 0.0) return 1.0;
  float highest_z = fetch(shelter.hollows, ivec2(texel) / 2).y;
  if (highest_z == 0.0 || shelter.bottom + shelter.span * highest_z < position.y + least_headroom) return 1.0;

  // On a turned grid, whose four ramps join into one.
  const vec2 taps[4] = {vec2(0.5, 1.5), vec2(1.5, -0.5), vec2(-0.5, -1.5), vec2(-1.5, 0.5)};
  float covered = 0.0;
  [[unroll]] for (int i = 0; i < 4; ++i)
    covered += 0.25 * covered_at(shelter, texel + taps[i], position.y);
  // Rain blows round what is thin, such as a branch or a reed.
  return 1.0 - within * saturate((covered - 0.3) / 0.7);
}

float hollow_at(ShelterData shelter, vec2 place) {
  if (!exists(shelter.hollows)) return 0.0;
  vec2 texel = shelter_texel(shelter, place);
  return within_map(texel) * filtered(shelter.hollows, texel / shelter_side).x;
}

#endif
