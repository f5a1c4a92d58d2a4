#version 460
// Lists each LOD's animals in the order of their indices, so that equal depths always resolve the same way. It runs
// once to count each block's, and once more, when the counts have become starts, to write them.

#include "passes/swarm/draw.h"

PARAMETERS(SortAnimals);
layout(local_size_x = swarm_block_size) in;
layout(constant_id = 0) const bool writes = false;

const uint words = swarm_block_size / 32;
shared uint members[swarm_lod_count * words];  // A bit for each thread.

// `swarm_lod_count` if it is not drawn.
uint lod_of(uint index) {
  uint rank = index < pass.count ? pass.ranks.at[index] : 0;
  uint lod = uint(rank == 0);
  [[unroll]] for (uint finer = 0; finer < swarm_lod_count - 1; ++finer)
    lod += uint(rank < pass.least_ranks.at[finer]);
  return lod;
}

uint members_before(uint lod, uint thread) {
  uint count = 0;
  [[unroll]] for (uint word = 0; word < words; ++word)
    count += bitCount(bitfieldExtract(members[lod * words + word], 0, clamp(int(thread - 32 * word), 0, 32)));
  return count;
}

void main() {
  uint thread = gl_LocalInvocationIndex;
  if (thread < swarm_lod_count * words) members[thread] = 0;
  barrier();
  uint own = lod_of(gl_GlobalInvocationID.x);
  if (own < swarm_lod_count) atomicOr(members[own * words + thread / 32], 1u << thread % 32);
  barrier();

  [[unroll]] for (uint lod = 0; lod < swarm_lod_count; ++lod) {
    if (writes && own == lod) {
      uint slot = pass.blocks[lod].at[gl_WorkGroupID.x] + members_before(lod, thread);
      pass.drawn[lod].at[slot] = gl_GlobalInvocationID.x;
    }
    if (!writes && thread == lod) {
      uint count = members_before(lod, swarm_block_size);
      pass.blocks[lod].at[gl_WorkGroupID.x] = count;
      atomicAdd(pass.tallies[lod].at[0], count);
      atomicAdd(pass.triangle_tally.at[0], count * pass.triangle_counts[lod]);
    }
  }
}
