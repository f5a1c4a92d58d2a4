#version 460
// Gives the chosen slots to the missing pages, as far as the frame's limit allows.

#include "passes/virtual_texture/pool.glsl"

PARAMETERS(AssignSlots);
layout(local_size_x = page_group_size) in;

void main() {
  uint index = list_group() * page_group_size + gl_LocalInvocationIndex;
  uint missing_count = length_of(pass.missing.header);
  if (index >= missing_count) return;
  uint priority = pass.missing.items.at[index];
  uint ahead = 0;
  for (uint other = 0; other < missing_count; ++other) ahead += uint(pass.missing.items.at[other] > priority);
  if (ahead >= pass.page_limit) return;

  uint slot = pass.chosen.at[ahead];
  Page evicted = page_in(pass.pool.slots.at[slot]);
  // Its entry may have gone to another page, earlier or in this very pass.
  atomicCompSwap(pass.pool.table.at[entry_of(evicted)], tagged(evicted, slot + 1), 0);

  uint entry = entry_with(priority);
  Page page = page_in(entry, pass.pool.requests.at[entry]);
  atomicExchange(pass.pool.table.at[entry], tagged(page, slot + 1));
  pass.pool.slots.at[slot] = PoolSlot(page.place, page.level, pass.pool.clock);
  order_drawing(pass.pool, slot);
}
