// What the passes that draw clouds share.
#ifndef RUSHLIGHT_CLOUDS_DRAW_GLSL
#define RUSHLIGHT_CLOUDS_DRAW_GLSL

#include "passes/clouds/draw.h"
#include "passes/sky/background.glsl"
#include "passes/sky/canvas.glsl"

// In pixels, round the sky. A history is kept a little way behind surfaces, since filters read it there, and
// rays are marched further still for the same reason.
const int kept_margin = 8;
const int marched_margin = 16;

bool is_near_sky(Texture tiles, uvec2 size, ivec2 block, int margin) {
  float found = 0.0;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 corner = block * cloud_block + cloud_block / 2 + margin * (2 * ivec2(i % 2, i / 2) - 1);
    found += fetch(tiles, clamp_inside(corner, size) / sky_tile).x;
  }
  return found > 0.0;
}

// `clouds` is a radiance and a transmittance.
void paint_clouds(SkyCanvas canvas, ivec2 pixel, vec4 clouds, AtmosphereData atmosphere, SkyImage image, Discs discs,
                  vec3 unit) {
  if (clouds.a > 0.0) {
    vec3 ray = ray_through(canvas.camera, pixel);
    // A trace of the sun, left in a history, would outshine the cloud that now hides it.
    float clear = has_air(atmosphere) ? square(square(saturate(1.05 * clouds.a - 0.05))) : clouds.a;
    clouds.rgb += clear * fine_background(atmosphere, image, discs, canvas.camera, ray);
  }
  paint(canvas, pixel, unit * clouds.rgb, 1.0 - clouds.a);
}

#endif
