// A prefix sum over a workgroup of `cull_block_size` threads (Hillis and Steele 1986).
#ifndef RUSHLIGHT_VISIBILITY_SCAN_GLSL
#define RUSHLIGHT_VISIBILITY_SCAN_GLSL

#include "passes/visibility/cull.h"

shared uint running_totals[cull_block_size];

// Sums stop far beyond any list's capacity, so that they overflow the list instead of wrapping round.
uint add_counts(uint a, uint b) {
  return min(a + b, 1u << 30);
}

// The sum of `count` over the threads before this one. Every thread must call it.
uint sum_before(uint count) {
  uint thread = gl_LocalInvocationIndex;
  running_totals[thread] = count;
  barrier();
  [[unroll]] for (uint reach = 1; reach < cull_block_size; reach *= 2) {
    uint earlier = thread >= reach ? running_totals[thread - reach] : 0;
    barrier();
    running_totals[thread] = add_counts(running_totals[thread], earlier);
    barrier();
  }
  return thread > 0 ? running_totals[thread - 1] : 0;
}

// After `sum_before`.
uint workgroup_total() {
  return running_totals[cull_block_size - 1];
}

#endif
