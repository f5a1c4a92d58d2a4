#ifndef RUSHLIGHT_SKY_CANVAS_GLSL
#define RUSHLIGHT_SKY_CANVAS_GLSL

#include "graph/images.glsl"
#include "passes/camera/camera.glsl"
#include "passes/sky/sky.h"

bool shows_sky(SkyCanvas canvas, ivec2 pixel) {
  return fetch(canvas.depth, pixel).x == 0.0 &&
         cell_at(canvas.hidden, uv_of(pixel, canvas.camera.size)) != cell_skipped;
}

// `coverage` is the mask that bloom reads: 0 for the open sky.
void paint(SkyCanvas canvas, ivec2 pixel, vec3 radiance, float coverage) {
  store(canvas.colour, pixel, vec4(pre_exposed(canvas.pre_exposure, radiance), coverage));
}

#endif
