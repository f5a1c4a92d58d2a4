// A pyramid of the slabs that surfaces fill: the nearest front and the farthest back in ever larger squares. Its levels
// lie in one image, the smaller in a column beside the first. It holds nearness, which unlike depth is linear along a
// line on the screen.
#ifndef RUSHLIGHT_SSR_BOUNDS_GLSL
#define RUSHLIGHT_SSR_BOUNDS_GLSL

#include "passes/camera/camera.glsl"
#include "passes/ssr/ssr.h"

const vec2 empty_bounds = vec2(-1e30, 1e30);

float nearness_of(CameraData camera, float depth) {
  return camera.orthographic != 0 ? -depth : 1.0 / depth;
}

ivec2 place_in_pyramid(ivec2 cell, uint level, uvec2 base_size) {
  return level == 0 ? cell : cell + ivec2(base_size.x, base_size.y - (2 * base_size.y >> level));
}

#endif
