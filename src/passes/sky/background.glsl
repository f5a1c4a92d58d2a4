// What lies behind everything: the atmosphere, or the scene's own environment.
#ifndef RUSHLIGHT_SKY_BACKGROUND_GLSL
#define RUSHLIGHT_SKY_BACKGROUND_GLSL

#include "passes/camera/camera.h"
#include "passes/sky/discs.glsl"
#include "passes/sky/view.glsl"

bool has_air(AtmosphereData atmosphere) {
  return exists(atmosphere.view);
}

vec3 image_towards(SkyImage image, Texture map, vec3 ray, float mip) {
  return exists(map) ? image.scale * filtered(map, panorama_uv(ray), mip).rgb : image.scale;
}

// All that the sky-view table lacks.
vec3 fine_background(AtmosphereData atmosphere, SkyImage image, Discs discs, CameraData camera, vec3 ray) {
  if (!has_air(atmosphere)) return image_towards(image, image.sharp, ray, 0.0);
  return camera.orthographic != 0 ? vec3(0.0) : discs_towards(atmosphere, discs, ray, camera.pixel_size);
}

#endif
