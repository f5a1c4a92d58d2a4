#version 460
// Sorts the wanted pages into those that the pool holds, those that it lacks, and those that it has no room for.

#include "passes/virtual_texture/pool.glsl"

PARAMETERS(AdmitPages);
layout(local_size_x = page_group_size) in;

bool has_room_for(uint priority, uint wanted_count) {
  if (wanted_count <= pass.pool.slot_count) return true;
  uint ahead = 0;
  for (uint index = 0; index < wanted_count; ++index) {
    // lavapipe makes these loads once more after the loop has ended.
    uint entry = pass.wanted.items.at[min(index, wanted_count - 1)];
    if (priority_of(entry, pass.pool.requests.at[entry]) > priority) ++ahead;
  }
  return ahead < pass.pool.slot_count;
}

void main() {
  uint index = list_group() * page_group_size + gl_LocalInvocationIndex;
  uint wanted_count = length_of(pass.wanted.header);
  if (index >= wanted_count) return;
  if (index == 0) pass.wanted_count.at[0] = wanted_count;

  uint entry = pass.wanted.items.at[index];
  uint request = pass.pool.requests.at[entry];
  uint priority = priority_of(entry, request);
  uint slot_and_one = number_for(page_in(entry, request), pass.pool.table.at[entry]);
  if (!has_room_for(priority, wanted_count)) {
    pass.pool.table.at[entry] = 0;  // Else the picture would depend on the frames before it.
  } else if (slot_and_one == 0) {
    pass.missing.items.at[reserve(pass.missing.header, 1)] = priority;
  } else {
    uint slot = slot_and_one - 1;
    pass.pool.slots.at[slot].last_wanted = pass.pool.clock;
    if ((atomicAnd(pass.pool.slots.at[slot].level_and_stale, ~stale_bit) & stale_bit) != 0) {
      order_drawing(pass.pool, slot);
    }
  }
}
