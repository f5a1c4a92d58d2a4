#version 460
// Fills an image with one value.

#include "graph/images.glsl"
#include "passes/common/fill.h"

PARAMETERS(FillImage);
PIXEL_SHADER;

void main() {
  uvec2 corner = gl_WorkGroupID.xy * gl_WorkGroupSize.xy * uvec2(1, tiles_filled_by_group);
  [[unroll]] for (uint tile = 0; tile < tiles_filled_by_group; ++tile) {
    ivec2 pixel = ivec2(corner + gl_LocalInvocationID.xy + uvec2(0, tile * pixel_group_height));
    if (is_inside(pixel, pass.size)) store(pass.target, pixel, pass.value);
  }
}
