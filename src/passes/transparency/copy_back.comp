#version 460
// Glass reads the opaque picture round it, so what was blended waits in another image until all of it is done.

#include "graph/images.glsl"
#include "graph/lists.glsl"
#include "passes/transparency/transparency.h"

PARAMETERS(CopyBlended);
layout(local_size_x = blend_group_size) in;

void main() {
  uint item = list_group() * blend_group_size + gl_LocalInvocationIndex;
  if (item >= length_of(pass.pixels.header)) return;
  ivec2 pixel = ivec2(pass.pixels.items.at[item] & 0xffffu, pass.pixels.items.at[item] >> 16);
  store(pass.target, pixel, fetch(pass.source, pixel));
}
