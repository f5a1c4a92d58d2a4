#version 460
// Finds the tiles that show any sky.

#include "graph/images.glsl"
#include "passes/clouds/draw.h"

PARAMETERS(FindSkyTiles);
layout(local_size_x = sky_tile / 4, local_size_y = sky_tile / 4) in;

shared uint any_sky;

void main() {
  if (gl_LocalInvocationIndex == 0) any_sky = 0;
  barrier();

  ivec2 corner = 4 * ivec2(gl_GlobalInvocationID.xy);
  vec4 nearest = vec4(1.0);
  [[unroll]] for (int i = 0; i < 4; ++i) {
    vec2 between_four = vec2(corner + 2 * ivec2(i % 2, i / 2) + 1) / vec2(pass.size);
    nearest = min(nearest, textureGather(UNIFORM_SAMPLER(pass.depth), between_four));
  }
  bool shows_sky = is_inside(corner, pass.size) && any(equal(nearest, vec4(0.0)));
  if (shows_sky && cell_at(pass.hidden, uv_of(corner, pass.size)) != cell_skipped) atomicOr(any_sky, 1);
  barrier();
  if (gl_LocalInvocationIndex == 0) store(pass.tiles, ivec2(gl_WorkGroupID.xy), vec4(any_sky));
}
