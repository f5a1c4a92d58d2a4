#ifndef RUSHLIGHT_SSAO_UPSAMPLE_GLSL
#define RUSHLIGHT_SSAO_UPSAMPLE_GLSL

#include "graph/images.glsl"
#include "passes/ssao/ssao.h"

// The part of the environment's light that reaches a pixel, from the texels round it that lie on its surface.
float visibility_at(OcclusionData occlusion, ivec2 pixel, float depth) {
  if (!exists(occlusion.image)) return 1.0;
  vec2 place = vec2(pixel) / occlusion.stride;
  vec2 between = (floor(place) + 1.0) / vec2(occlusion.size);
  vec4 values = textureGather(UNIFORM_SAMPLER(occlusion.image), between, 0).wzxy;
  vec4 depths = textureGather(UNIFORM_SAMPLER(occlusion.image), between, 1).wzxy;
  vec4 sides = vec4(1.0 - fract(place), fract(place));
  vec4 weights = sides.xzxz * sides.yyww / (abs(depths - depth) / depth + 0.002);
  return dot(values, weights) / max(dot(weights, vec4(1.0)), 1e-30);
}

#endif
