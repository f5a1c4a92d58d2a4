#version 460
// One thread an animal: lists it for each shadow map that shows it. A map holds only depth, so order does not matter.

#include "graph/lists.glsl"
#include "passes/swarm/size.glsl"

PARAMETERS(CullCasters);
layout(local_size_x = swarm_block_size) in;

void append(AppendsTo(uint) list, uint item) {
  uint place = reserve_together(list.header, 1);
  if (place < capacity_of(list.header)) list.items.at[place] = item;
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= pass.count) return;
  Animal animal = pass.swarm.animals.at[index];
  if (!is_present(animal)) return;
  AnimalPose pose = pose_of(pass.swarm, animal, index, 0.0);
  vec4 sphere = sphere_of(pass.swarm, pose);
  float metres = length(pose.axes[2]) * pass.detail;

  for (uint view = 0; view < pass.view_count; ++view) {
    uint rank = rank_in(pass.views.at[pass.first_view + view], sphere, metres, index);
    uint item = view << swarm_view_shift | index;
    if (rank >= least_rank_of(1)) {
      append(pass.lists[1], item);
    } else if (rank >= least_rank_of(2)) {
      append(pass.lists[2], item);
    } else if (rank > 0) {
      append(pass.lists[3], item);
    }
  }
}
