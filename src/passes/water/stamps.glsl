// The slopes that raindrops and movers stamp on water. They change its normal and nothing else.
#ifndef RUSHLIGHT_WATER_STAMPS_GLSL
#define RUSHLIGHT_WATER_STAMPS_GLSL

#include "passes/common/noise.glsl"
#include "passes/water/site.glsl"

// Drops fall on grids of several sizes. Each cell gets one at a time, whose rings never leave it.
const uint drop_grid_count = 4;
const uint drop_grid_period = 128;
// As shares of a cell's side.
const float largest_ring = 0.3;
const float ring_width = 0.1;
const float ring_wavelength = 0.075;
const float ring_slope = 0.65;

const float wake_wavelength = 0.2;

vec2 drop_slope(WetData wet, Site site, uint grid) {
  float cells_per_metre = (2 + grid) * drop_grid_period / pattern_period;
  vec2 in_grid = site.place.xz * cells_per_metre + vec2(0.37, 0.61) * grid;
  uvec2 cell = uvec2(ivec2(floor(in_grid))) % drop_grid_period;
  uint seed = hash(cell.x | cell.y << 8 | grid << 16);
  float cycle = wet.drop_cycle + (seed & 0xffffu) / 65536.0;
  vec4 luck = unpackUnorm4x8(hash(seed + uint(cycle) % cycle_period));
  float age = fract(cycle);

  float size = mix(0.5, 1.0, luck.w);
  float room = 1.0 - 2.0 * size * (largest_ring + ring_width);
  vec2 offset = (fract(in_grid) - 0.5 - (luck.xy - 0.5) * room) / size;
  float distance_out = length(offset);
  float beyond = distance_out - largest_ring * age * (1.5 - 0.5 * age);
  if (abs(beyond) >= ring_width) return vec2(0.0);

  vec2 outwards = offset / max(distance_out, 0.01);
  float footprint = max(site.width, abs(dot(outwards, site.reach)));
  float shown = resolved(1.5 * ring_wavelength * size / cells_per_metre, footprint);
  float falls = saturate(8.0 * (1.125 * wet.rain - luck.z));
  float strength = falls * shown * saturate(16.0 * age) * (1.0 - age) * sqrt(1.0 - age);
  float packet = square(1.0 - square(beyond / ring_width));
  return outwards * (ring_slope * strength * packet * sin(2.0 * pi * beyond / ring_wavelength));
}

vec2 rain_slope(WetData wet, Site site) {
  const float widest_pixel = 0.075;
  vec2 slope = vec2(0.0);
  if (wet.rain == 0.0 || site.width > widest_pixel) return slope;
  for (uint grid = 0; grid < drop_grid_count; ++grid) slope += drop_slope(wet, site, grid);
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
