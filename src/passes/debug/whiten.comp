#version 460
// Makes every surface white and matt, so that it shows its illuminance over pi.

#include "graph/images.glsl"
#include "passes/debug/debug.h"
#include "passes/material/surface.glsl"

PARAMETERS(Whiten);
PIXEL_SHADER;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.size)) return;
  Surface surface = unpack_surface(fetch_uint(pass.surface, pixel));
  surface.model = model_standard;
  surface.base_colour = vec3(1.0);
  surface.metallic = 0.0;
  surface.specular_weight = 0.0;
  surface.emits = false;
  store_uint(pass.target, pixel, pack_surface(surface));
}
