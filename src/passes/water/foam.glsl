// Scum, which gathers in the shallows and drifts down the stream in flecks.
#ifndef RUSHLIGHT_WATER_FOAM_GLSL
#define RUSHLIGHT_WATER_FOAM_GLSL

#include "passes/water/waves.glsl"

// It thins by e with each such depth.
const float foam_depth = 0.06;
const float bubbles_metres = 0.08;

// Two patterns that the flow carries, each of which fades while it jumps back.
vec4 drifting_noise(WetData wet, Site site, vec2 flow, vec2 turns) {
  vec4 sum = vec4(0.0);
  [[unroll]] for (int i = 0; i < 2; ++i) {
    float cycle = wet.water.foam_cycle + 0.5 * i;
    vec2 start = site.place.xz - flow * ((fract(cycle) - 0.5) * foam_cycle_seconds);
    vec2 shift = 16.0 * shift_in_cycle(cycle) + 5.0 * i;
    sum += sin(pi * fract(cycle)) * noise_at(wet.noise, start + shift, turns, footprint_of(site));
  }
  return sum;
}

// The share of the pixel that it covers, on water `sounding` metres deep.
float foam_at(WetData wet, Site site, vec2 flow, float sounding) {
  if (wet.water.foam == 0.0) return 0.0;
  float shallowness = exp(-max(sounding, 0.0) / foam_depth);
  vec4 rafts = drifting_noise(wet, site, flow, vec2(23.0, 12.0));
  // In deviations of the noise. Where currents meet, it is drawn out into threads.
  float threads = 0.9 * saturate(1.0 - 3.0 * abs(rafts.y));
  float thickness = 0.55 * rafts.x + threads - 2.0 + sqrt(wet.water.foam) * (1.0 + 3.2 * shallowness);
  if (thickness < -1.5) return 0.0;
  float bubbles = drifting_noise(wet, site, flow, vec2(-310.0, 470.0)).z;
  float softness = mix(1.4, 0.7, resolved(bubbles_metres, footprint_of(site)));
  return saturate(4.0 * wet.water.foam) * 0.7 * smoothstep(0.7 - softness, 0.7 + softness, thickness + 0.5 * bubbles);
}

#endif
