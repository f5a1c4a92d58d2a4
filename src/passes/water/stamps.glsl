// The slopes that raindrops and movers stamp on water. They change its normal and nothing else.
#ifndef RUSHLIGHT_WATER_STAMPS_GLSL
#define RUSHLIGHT_WATER_STAMPS_GLSL

#include "passes/water/site.glsl"

// Drops fall on grids of several sizes, which read different parts of one table.
const uint drop_grid_count = 4;
const float waves_across_ring = 2.7;

const float wake_wavelength = 0.2;

vec2 drop_slope(Texture drops, Site site, uint grid) {
  float cells_per_metre = (2 + grid) * drop_table_side / pattern_period;
  vec2 in_grid = site.place.xz * cells_per_metre + vec2(37.37, 23.61) * grid;
  vec4 drop = filtered(drops, in_grid / drop_table_side);
  vec2 offset = fract(in_grid) - drop.xy;
  float width = ring_width + ring_widening * drop.z;
  if (dot(offset, offset) >= square(drop.z + width)) return vec2(0.0);

  float distance_out = length(offset);
  vec2 outwards = offset / max(distance_out, 0.01);
  float across = max((distance_out - drop.z) / width, -1.0);
  float wavelength = 2.0 * width / (waves_across_ring * cells_per_metre);
  // From a low angle, a ring's sides stay sharp long after its front and back have blurred.
  float shown = resolved(1.5 * wavelength, max(site.width, abs(dot(outwards, site.reach))));
  return outwards * (drop.w * shown * square(1.0 - square(across)) * sin(pi * waves_across_ring * across));
}

vec2 rain_slope(WetData wet, Site site) {
  const float widest_pixel = 0.075;
  vec2 slope = vec2(0.0);
  if (!exists(wet.drops) || site.width > widest_pixel) return slope;
  [[unroll]] for (uint grid = 0; grid < drop_grid_count; ++grid)
    slope += drop_slope(wet.drops, site, grid);
  return slope;
}

vec2 wake_slope(WakeData wakes, Site site) {
  vec2 offset = site.position.xz - wakes.corner;
  if (!exists(wakes.slopes) || any(lessThan(min(offset, wakes.extent - offset), vec2(wake_texel_metres))))
    return vec2(0.0);
  vec2 slope = filtered(wakes.slopes, offset / (wake_window_side * wake_texel_metres)).xy;
  return slope * resolved(1.5 * wake_wavelength, footprint_of(site));
}

#endif
