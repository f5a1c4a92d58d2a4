// What lies behind the glass, sharp or blurred. Level 0 is the opaque picture, and each further level is half as wide.
// A texel keeps the nearest depth in it, so a lookup can leave out every texel that holds something in front.
#ifndef RUSHLIGHT_TRANSPARENCY_BACKDROP_GLSL
#define RUSHLIGHT_TRANSPARENCY_BACKDROP_GLSL

#include "graph/images.glsl"
#include "passes/camera/camera.glsl"
#include "passes/transparency/transparency.h"

const float sky_depth = 1e18;

// Colour and depth at level 0. Hidden pixels have no colour, and count as in front of everything.
vec4 backdrop_pixel(Backdrop backdrop, ivec2 pixel) {
  float depth = fetch(backdrop.depth, pixel).x;
  if (depth == 0.0 && cell_at(backdrop.hidden, uv_of(pixel, backdrop.size)) != cell_skipped) depth = sky_depth;
  return vec4(fetch(backdrop.colour, pixel).rgb, depth);
}

#endif
