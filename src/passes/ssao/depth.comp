#version 460
// Picks one depth in each square of pixels. An average would invent surfaces along edges.

#include "graph/images.glsl"
#include "passes/ssao/ssao.h"

PARAMETERS(SsaoDepth);
PIXEL_SHADER;

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  if (is_inside(texel, pass.size)) store(pass.target, texel, fetch(pass.source, texel * int(pass.stride)));
}
