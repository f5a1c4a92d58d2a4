// The soft shadows of up to three lights, found at a quarter of the pixels. A texel stands for the pixel at twice its
// coordinates, and holds each light's share, then that pixel's depth.
#ifndef RUSHLIGHT_LIGHTING_PENUMBRAS_GLSL
#define RUSHLIGHT_LIGHTING_PENUMBRAS_GLSL

#include "passes/lighting/source.glsl"

// Added to a share whose shadow is too sharp for half size.
const float sharp_mark = 2.0;

// The share of a light that reaches a pixel. It is negative if the pixel must filter the shadow map itself.
float share_in_penumbra(Penumbras penumbras, LightData light, ivec2 pixel, float depth) {
  if ((light_features & lights_half_size) == 0 || !exists(penumbras.image) || light.map_count == 0) return -1.0;
  bvec3 is_its = equal(penumbras.first_maps, uvec3(light.first_map));
  if (!any(is_its)) return -1.0;

  vec2 between = vec2(pixel / 2 + 1) / vec2(penumbras.size);
  vec4 shares = is_its.x   ? textureGather(UNIFORM_SAMPLER(penumbras.image), between, 0).wzxy
                : is_its.y ? textureGather(UNIFORM_SAMPLER(penumbras.image), between, 1).wzxy
                           : textureGather(UNIFORM_SAMPLER(penumbras.image), between, 2).wzxy;
  vec4 depths = textureGather(UNIFORM_SAMPLER(penumbras.image), between, 3).wzxy;
  vec2 fraction = 0.5 * vec2(pixel % 2);
  vec4 sides = vec4(1.0 - fraction, fraction);
  vec4 differences = abs(depths - depth) / depth + 0.002;
  vec4 weights = sides.xzxz * sides.yyww / (differences * differences);
  weights /= max(dot(weights, vec4(1.0)), 1e-30);

  vec4 is_sharp = step(sharp_mark, shares);
  return dot(weights, is_sharp) > 0.5 ? -1.0 : dot(weights, shares - sharp_mark * is_sharp);
}

#endif
