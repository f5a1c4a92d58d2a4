#version 460
// Marches one pixel of each block, and finds where the block was in the last frame.

#include "passes/clouds/draw.glsl"
#include "passes/clouds/ray.glsl"

PARAMETERS(MarchBlocks);
layout(local_size_x = 8, local_size_y = 8) in;

// 0 unless the history is whole as far round `place`, in pixels, as a block's filters reach.
float age_at(vec2 place) {
  uvec2 size = pass.camera.size;
  if (!is_inside(ivec2(floor(place)), size)) return 0.0;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 corner = ivec2(place + 3.9 * (2.0 * vec2(i % 2, i / 2) - 1.0));
    if (fetch(pass.previous_blocks, clamp_inside(corner, size) / cloud_block).z == 0.0) return 0.0;
  }
  return filtered(pass.previous_blocks, place / vec2((size + cloud_block - 1) / cloud_block * cloud_block)).z;
}

void main() {
  // The lowest rays are the longest, so they start first.
  ivec2 block = ivec2(gl_GlobalInvocationID.x, gl_NumWorkGroups.y * gl_WorkGroupSize.y - 1 - gl_GlobalInvocationID.y);
  CameraData camera = pass.camera;
  if (!is_inside(block * cloud_block, camera.size)) return;
  if (!is_near_sky(pass.tiles, camera.size, block, marched_margin)) {
    store(pass.blocks, block, vec4(0.0));
    store(pass.fresh, block, vec4(0.0));
    return;
  }

  // A pixel has its turn in every 16th frame. Skipping numbers keeps its own jitters as well spread as all the frames'.
  float jitter = gradient_noise(block, camera.noise_index + camera.noise_index / 16 * 4);
  vec3 ray = ray_through(camera, block * cloud_block + pass.chosen - camera.jitter);
  CloudSample seen = look_through_clouds(pass.clouds, ray, pass.steps, jitter);
  store(pass.fresh, block, vec4(seen.radiance, seen.transmittance));

  vec2 centre = (block + 0.5) * cloud_block;
  vec3 before = ray_through(camera, centre - 0.5 - camera.jitter) * seen.distance - pass.moved;
  vec4 clip = camera.previous_clip_from_world * vec4(before, 1.0);
  vec2 size = vec2(camera.size);
  vec2 motion = clip.w > 0.0 ? clamp(centre - (clip.xy / clip.w * 0.5 + 0.5) * size, -size, size) : size;
  if (camera.orthographic != 0) motion = vec2(0.0);
  float age = min(age_at(min(centre, size - 0.5) - motion) + 1.0, pass.oldest);
  store(pass.blocks, block, vec4(motion, is_near_sky(pass.tiles, camera.size, block, kept_margin) ? age : 0.0, 0.0));
}
