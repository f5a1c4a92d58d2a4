#version 460
// Marches every pixel: for a still, and to start a history after a cut.

#include "passes/clouds/draw.glsl"
#include "passes/clouds/ray.glsl"

PARAMETERS(MarchEveryPixel);
layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  CameraData camera = pass.canvas.camera;
  if (!is_inside(pixel, camera.size)) return;
  bool shown = shows_sky(pass.canvas, pixel);
  bool kept = exists(pass.tiles) && is_near_sky(pass.tiles, camera.size, pixel / cloud_block, kept_margin);
  if (exists(pass.tiles) && pixel % cloud_block == ivec2(0)) {
    store(pass.history.blocks, pixel / cloud_block, vec4(0.0, 0.0, kept ? 0.6 * settled_age : 0.0, 0.0));
  }
  if (!shown && !kept) return;

  vec3 ray = ray_through(camera, exists(pass.tiles) ? pixel - camera.jitter : vec2(pixel));
  vec4 mean = vec4(0.0);
  for (uint i = 0; i < pass.rays; ++i) {
    float jitter = (i + gradient_noise(pixel, camera.noise_index)) / pass.rays;
    CloudSample seen = look_through_clouds(pass.clouds, ray, pass.steps, jitter);
    mean += vec4(seen.radiance, seen.transmittance) / pass.rays;
  }
  if (kept) store(pass.history.pixels, pixel, mean);
  if (shown) paint_clouds(pass.canvas, pixel, mean, pass.clouds.atmosphere, pass.clouds.image, pass.discs, pass.unit);
}
