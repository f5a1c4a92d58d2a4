#ifndef RUSHLIGHT_COMMON_CATMULL_ROM_GLSL
#define RUSHLIGHT_COMMON_CATMULL_ROM_GLSL

#include "graph/images.glsl"

// In five bilinear taps (Jimenez 2016), which keeps a moving history sharp. The four corners weigh too little to read.
// `place` is in pixels.
vec4 catmull_rom(Texture image, uvec2 size, vec2 place) {
  vec2 centre = floor(place - 0.5) + 0.5;
  vec2 past = place - centre;
  vec2 before = past * (past * (1.0 - 0.5 * past) - 0.5);
  vec2 after = past * past * (0.5 * past - 0.5);
  vec2 middle = 1.0 - before - after;
  vec2 texel = 1.0 / vec2(size);
  vec2 uv = (centre + past * (0.5 + past * (2.0 - 1.5 * past)) / middle) * texel;

  vec4 arms = vec4(before, after) * middle.yxyx;
  vec4 sum = filtered(image, uv) * middle.x * middle.y;
  sum += filtered(image, vec2((centre.x - 1.0) * texel.x, uv.y)) * arms.x;
  sum += filtered(image, vec2(uv.x, (centre.y - 1.0) * texel.y)) * arms.y;
  sum += filtered(image, vec2((centre.x + 2.0) * texel.x, uv.y)) * arms.z;
  sum += filtered(image, vec2(uv.x, (centre.y + 2.0) * texel.y)) * arms.w;
  return sum / (middle.x * middle.y + dot(arms, vec4(1.0)));
}

#endif
