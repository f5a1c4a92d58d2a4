#version 460
// A sky with no clouds.

#include "passes/sky/canvas.glsl"
#include "passes/sky/discs.glsl"
#include "passes/sky/view.glsl"

PARAMETERS(DrawSky);
PIXEL_SHADER;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  CameraData camera = pass.canvas.camera;
  if (!is_inside(pixel, camera.size) || !shows_sky(pass.canvas, pixel)) return;
  vec3 ray = ray_through(camera, pixel);
  vec3 radiance = clear_sky(pass.atmosphere, ray);
  if (camera.orthographic == 0) radiance += discs_towards(pass.atmosphere, pass.discs, ray, camera.pixel_size);
  paint(pass.canvas, pixel, pass.unit * radiance, 0.0);
}
