#version 460
// Finds the least rank of each LOD that keeps it within its cap. Those that do not fit go to the next.

#include "passes/swarm/size.glsl"
#include "passes/visibility/scan.glsl"

PARAMETERS(LimitLods);
layout(local_size_x = cull_block_size) in;

shared uint from_rank_up[swarm_rank_count + 1];

void main() {
  const uint share = swarm_rank_count / cull_block_size;
  uint highest = swarm_rank_count - 1 - gl_LocalInvocationIndex * share;
  uint own = 0;
  [[unroll]] for (uint i = 0; i < share; ++i)
    own += pass.histogram.at[highest - i];
  uint total = sum_before(own);
  [[unroll]] for (uint i = 0; i < share; ++i) {
    total += pass.histogram.at[highest - i];
    from_rank_up[highest - i] = total;
  }
  if (gl_LocalInvocationIndex == 0) from_rank_up[swarm_rank_count] = 0;
  barrier();
  if (gl_LocalInvocationIndex != 0) return;

  uint least = swarm_rank_count;
  [[unroll]] for (uint lod = 0; lod < swarm_lod_count - 1; ++lod) {
    uint allowed = from_rank_up[least] + pass.caps[lod];
    [[unroll]] for (uint stride = swarm_rank_count / 2; stride > 0; stride /= 2) {
      if (least >= least_rank_of(lod) + stride && from_rank_up[least - stride] <= allowed) least -= stride;
    }
    pass.least_ranks.at[lod] = least;
  }
}
