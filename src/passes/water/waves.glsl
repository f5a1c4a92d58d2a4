// Wind waves, as bands of wavelengths that each run at their own speed. Bands that are too fine for a pixel become
// roughness (Bruneton, Neyret and Holzschuch 2010, "Real-time Realistic Ocean Lighting using Seamless Transitions from
// Geometry to BRDF").
//
// The flow carries a group of waves only while it lasts, so no pattern is ever stretched far (Vlachos 2010, "Water Flow
// in Portal 2"). Each new group comes from another part of the pattern, which hides its tiles.
#ifndef RUSHLIGHT_WATER_WAVES_GLSL
#define RUSHLIGHT_WATER_WAVES_GLSL

#include "passes/water/level.glsl"
#include "passes/water/site.glsl"

const float steepest_waves = 0.35;

struct Waves {
  vec2 slope;
  float roughness;
};

vec2 flow_at(WaterData water, vec2 position) {
  if (!exists(water.flow_map)) return water.flow;
  vec2 stored = filtered(water.flow_map, water_uv(water.surface, position)).xy;
  return water.flow + water.flow_scale * (stored * 255.0 - 128.0) / 127.0;
}

// A shift of a pattern for each cycle, by the R2 sequence (Roberts 2018).
vec2 shift_in_cycle(float cycle) {
  uint number = uint(int(floor(cycle))) % cycle_period;
  return vec2(number * uvec2(3242174889u, 2447445414u) >> 16) / 65536.0;
}

// With a mean square of `band.share`.
vec2 band_slope(WaveBand band, Texture pattern, vec2 position, vec2 flow, float delay) {
  float cycle = band.cycle + delay;
  float age = fract(cycle);
  vec2 start = position - flow * ((age - 0.5) * band.cycle_seconds);
  mat2 axes = mat2(band.axis, -band.axis.y, band.axis.x);
  vec4 parts = filtered(pattern, start * axes * band.uv_scale + band.uv_offset + shift_in_cycle(cycle));
  return axes * (parts.xy * band.phasor.x + parts.zw * band.phasor.y) * (sqrt(2.0) * sin(pi * age));
}

Waves waves_at(WetData wet, Site site, vec2 flow) {
  float footprint = footprint_of(site);
  vec4 patches = noise_at(wet.noise, site.place.xz, vec2(2.0, 1.0), footprint);
  float gust = dot(patches.xy, vec2(cos(wet.water.gust_angle), sin(wet.water.gust_angle)));
  // From so far that many of their tiles are in view, the patches would show as a weave.
  gust *= 1.0 - smoothstep(0.3, 1.2, footprint);
  float wind_slope = wet.water.wind_slope * max(1.0 + 0.6 * wet.water.gustiness * gust, 0.2);
  float speed = length(flow);
  float steepness = min(length(vec2(wind_slope, wet.water.slope_per_flow * speed)), steepest_waves);

  // Groups rise at different times in different places. In a fast flow that would shear them.
  vec2 delays = patches.zw * (0.3 / (1.0 + speed));
  vec2 slope = vec2(0.0);
  float lost = 0.0;
  [[unroll]] for (uint i = 0; i < wave_band_count; ++i) {
    WaveBand band = wet.water.bands[i];
    float shown = resolved(band.wavelength, footprint);
    lost += band.share * (1.0 - square(shown));
    if (shown > 0.0)
      slope += shown * band_slope(band, wet.water.wave_pattern, site.position.xz, flow, delays[i / 2 % 2]);
  }
  // GGX with this alpha has the same median slope as a normal distribution with that mean square.
  float alpha_squared = log(2.0) * lost * square(steepness);
  return Waves(slope * steepness, sqrt(sqrt(square(square(mirror_roughness)) + alpha_squared)));
}

#endif
