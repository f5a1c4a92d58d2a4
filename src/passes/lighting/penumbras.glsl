// The soft shadows of up to three lights, found at a quarter of the pixels. A texel stands for the pixel at twice its
// coordinates, and holds each light's share, then that pixel's depth.
#ifndef RUSHLIGHT_LIGHTING_PENUMBRAS_GLSL
#define RUSHLIGHT_LIGHTING_PENUMBRAS_GLSL

#include "passes/lighting/source.glsl"

// Added to a share whose shadow is too sharp for half size.
const float sharp_mark = 2.0;

// The share of each of their lights that reaches a pixel. It is negative if the pixel must filter the map itself.
vec3 shares_in_penumbras(Penumbras penumbras, ivec2 pixel, float depth) {
  if ((light_features & lights_half_size) == 0 || !exists(penumbras.image)) return vec3(-1.0);
  vec2 fraction = 0.5 * vec2(pixel & 1);
  vec3 shares = vec3(0.0);
  vec3 sharpness = vec3(0.0);
  float total = 1e-30;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 corner = ivec2(i % 2, i / 2);
    vec4 texel = fetch(penumbras.image, clamp_inside((pixel >> 1) + corner, penumbras.size));
    vec2 nearness = mix(1.0 - fraction, fraction, bvec2(corner));
    float weight = nearness.x * nearness.y / square(abs(texel.w - depth) / depth + 0.002);
    vec3 is_sharp = step(sharp_mark, texel.xyz);
    shares += weight * (texel.xyz - sharp_mark * is_sharp);
    sharpness += weight * is_sharp;
    total += weight;
  }
  return mix(shares / total, vec3(-1.0), greaterThan(sharpness, vec3(0.5 * total)));
}

// Also negative for a light that is not among them.
float share_of(LightData light, Penumbras penumbras, vec3 shares) {
  if (light.map_count == 0) return -1.0;
  bvec3 is_its = equal(penumbras.first_maps, uvec3(light.first_map));
  return is_its.x ? shares.x : is_its.y ? shares.y : is_its.z ? shares.z : -1.0;
}

#endif
