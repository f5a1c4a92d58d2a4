// A pyramid of the slabs that surfaces fill: the nearest front and the farthest back in ever larger squares. Its levels
// lie side by side in one image. It holds nearness, which unlike depth is linear along a line on the screen.
#ifndef RUSHLIGHT_SSR_BOUNDS_GLSL
#define RUSHLIGHT_SSR_BOUNDS_GLSL

#include "passes/camera/camera.glsl"
#include "passes/ssr/ssr.h"

const vec2 empty_bounds = vec2(-1e30, 1e30);

float nearness_of(CameraData camera, float depth) {
  return camera.orthographic != 0 ? -depth : 1.0 / depth;
}

ivec2 place_in_pyramid(ivec2 cell, uint level, uint base_width) {
  return cell + ivec2(2 * base_width - (2 * base_width >> level), 0);
}

#endif
