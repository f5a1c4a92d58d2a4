#ifndef RUSHLIGHT_TRAILS_LUMPS_GLSL
#define RUSHLIGHT_TRAILS_LUMPS_GLSL

#include "passes/common/noise.glsl"
#include "passes/terrain/ground.h"

// Smooth noise from -0.5 to 0.5, then its change over one lump along x and z. It repeats with the trails' window, so
// `width`, in texels, is a power of two.
vec3 lumps_at(vec2 texel, float width, uint seed) {
  // A lattice that runs askew hides its rows. A whole matrix keeps the period.
  const mat2 askew = mat2(2.0, 1.0, -1.0, 2.0);
  vec2 place = askew * texel / (2.0 * width);
  int last = int(trail_window_side / (2.0 * width)) - 1;
  vec4 corners;
  [[unroll]] for (int i = 0; i < 4; ++i)
    corners[i] = white_noise((ivec2(floor(place)) + ivec2(i % 2, i / 2)) & last, seed).x - 0.5;

  vec2 part = fract(place);
  vec2 eased = part * part * (3.0 - 2.0 * part);
  vec2 rows = mix(corners.xz, corners.yw, eased.x);
  vec2 columns = mix(corners.xy, corners.zw, eased.y);
  vec2 change = 6.0 * part * (1.0 - part) * vec2(columns.y - columns.x, rows.y - rows.x);
  return vec3(mix(rows.x, rows.y, eased.y), change * askew / 2.0);
}

#endif
