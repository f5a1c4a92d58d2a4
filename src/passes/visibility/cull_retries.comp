#version 460
// Queues the clusters that last frame's depth hid but this frame's does not (Haar and Aaltonen 2015).

#include "passes/visibility/cull.h"

PARAMETERS(CullRetries);
layout(local_size_x = cull_group_size) in;

#include "passes/visibility/occlusion.glsl"
#include "passes/visibility/queue.glsl"

void main() {
  uint index = list_group() * cull_group_size + gl_LocalInvocationIndex;
  if (index >= length_of(pass.retries.header)) return;
  Retry retry = pass.retries.items.at[index];
  if (!is_occluded(retry.sphere)) queue_for_drawing(retry.cluster, retry.triangle_count, retry.is_cutout != 0);
}
