#version 460
// Turns each block's count of clusters into the number of its first one. One workgroup does all the blocks.

#include "graph/lists.glsl"
#include "passes/visibility/scan.glsl"

PARAMETERS(NumberClusters);
layout(local_size_x = cull_block_size) in;

void main() {
  uint share = (pass.block_count + cull_block_size - 1) / cull_block_size;
  uint first = min(gl_LocalInvocationIndex * share, pass.block_count);
  uint end = min(first + share, pass.block_count);

  uint total = 0;
  for (uint block = first; block < end; ++block) total = add_counts(total, pass.blocks.at[block]);
  uint start = sum_before(total);
  for (uint block = first; block < end; ++block) {
    uint count = pass.blocks.at[block];
    pass.blocks.at[block] = start;
    start = add_counts(start, count);
  }
  if (gl_LocalInvocationIndex == 0) reserve(pass.list, workgroup_total());
}
