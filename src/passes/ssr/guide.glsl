// Which surfaces are traced, and which of them may share their reflections.
#ifndef RUSHLIGHT_SSR_GUIDE_GLSL
#define RUSHLIGHT_SSR_GUIDE_GLSL

#include "passes/material/surface.glsl"
#include "passes/ssr/ssr.h"

// How much of the surface's reflection is taken from the screen.
float traced_share(Surface surface, float max_roughness) {
  if (surface.model == model_unlit || surface.specular_weight + surface.metallic == 0.0) return 0.0;
  float limit = max_roughness * mix(1.0, metal_roughness_factor, surface.metallic);
  return saturate((limit - surface.roughness) / (0.25 * limit + 1e-6));
}

// The logarithm of depth, the normal, and roughness.
vec4 guide_of(Surface surface, float depth) {
  return vec4(log2(depth), to_octahedral(surface.normal), surface.roughness);
}

const vec4 untraced_guide = vec4(0.0, 0.0, 0.0, -1.0);

bool is_traced(vec4 guide) {
  return guide.w >= 0.0;
}

// From 1 for the same surface down to 0.
float likeness(vec4 own, vec3 own_normal, vec4 other) {
  float in_depth = saturate(1.0 - 8.0 * abs(own.x - other.x));
  float in_roughness = saturate(1.0 - 4.0 * abs(own.w - other.w));
  float in_facing = square(square(square(saturate(dot(own_normal, from_octahedral(other.yz))))));
  return in_depth * in_roughness * in_facing;
}

#endif
