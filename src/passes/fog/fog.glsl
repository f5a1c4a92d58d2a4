// The fog between the camera and a point in view.
#ifndef RUSHLIGHT_FOG_FOG_GLSL
#define RUSHLIGHT_FOG_FOG_GLSL

#include "graph/volumes.glsl"
#include "passes/fog/fog.h"

layout(constant_id = fog_constant) const uint fog_compiled = 0;

// Slice n runs from n to n + 1.
float slice_at(FogSlices slices, float depth) {
  float starts = depth * slices.inverse_start;
  if (starts < 1.0) return fog_front_slices * starts;
  return min(fog_front_slices + slices.slices_per_octave * log2(starts), fog_sky_slice);
}

float depth_of_slice(FogSlices slices, float slice) {
  if (slice < fog_front_slices) return slices.start * slice / fog_front_slices;
  return slices.start * exp2((slice - fog_front_slices) / slices.slices_per_octave);
}

vec2 fog_uv(FogData fog, ivec2 pixel) {
  return (vec2(pixel) + 0.5) * fog.uv_per_pixel;
}

// In-scattering and opacity. Half floats hold a small opacity far better than a transmittance near 1.
vec4 fog_up_to(FogData fog, vec2 uv, float slice) {
  return min(slice, 1.0) * filtered(fog.volume, vec3(uv, (slice - 0.5) / fog_slices));
}

// Pre-exposed in-scattering and transmittance: a colour at `depth` shows as `colour * fog.a + fog.rgb`. A depth of 0 is
// the sky's.
vec4 fog_at(FogData fog, ivec2 pixel, float depth) {
  if (fog_compiled == 0) return vec4(0.0, 0.0, 0.0, 1.0);
  vec4 sum = fog_up_to(fog, fog_uv(fog, pixel), depth > 0.0 ? slice_at(fog.slices.at[0], depth) : fog_slices);
  return vec4(sum.rgb, 1.0 - sum.a);
}

#endif
