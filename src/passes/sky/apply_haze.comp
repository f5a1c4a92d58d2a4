#version 460
// Puts the air between the camera and each surface.

#include "graph/volumes.glsl"
#include "passes/sky/haze.h"

PARAMETERS(ApplyHaze);
PIXEL_SHADER;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  SkyCanvas canvas = pass.canvas;
  if (!is_inside(pixel, canvas.camera.size)) return;
  float depth = fetch(canvas.depth, pixel).x;
  if (depth == 0.0) return;

  // Between two slices, haze grows with depth and not with its root.
  float slice_squared = min(depth / pass.farthest, 1.0) * square(haze_size.z - 1);
  float before = floor(sqrt(slice_squared));
  float slice = before + (slice_squared - square(before)) / (2.0 * before + 1.0);
  vec4 haze = filtered(pass.haze, vec3(uv_of(pixel, canvas.camera.size), (slice + 0.5) / haze_size.z));

  vec4 colour = fetch(pass.colour, pixel);
  colour.rgb *= exp(-haze.a * pass.extinction_over_green);
  colour.rgb += pre_exposed(canvas.pre_exposure, pass.unit * haze.rgb);
  store(canvas.colour, pixel, vec4(min(colour.rgb, canvas.pre_exposure.largest), colour.a));
}
