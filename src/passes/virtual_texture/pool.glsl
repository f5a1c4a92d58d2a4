// What the passes that manage the pool share.
#ifndef RUSHLIGHT_VIRTUAL_TEXTURE_POOL_GLSL
#define RUSHLIGHT_VIRTUAL_TEXTURE_POOL_GLSL

#include "graph/lists.glsl"
#include "passes/virtual_texture/pages.glsl"
#include "passes/virtual_texture/update.h"

Page page_in(PoolSlot slot) {
  return Page(slot.place, slot.level_and_stale & ~stale_bit);
}

// No two wanted pages have the same, so no choice depends on the order of a list. A page comes after all that it falls
// back on, and those that nothing falls back on come last: a shortage blurs the picture evenly, near and far.
const uint priority_entry_bits = 20;

uint priority_of(uint entry, uint request) {
  return number_in(request) << priority_entry_bits | entry;
}

uint entry_with(uint priority) {
  return priority % (1u << priority_entry_bits);
}

void order_drawing(PoolUpdate pool, uint slot) {
  uint first = reserve(pool.tiles.header, tiles_per_page);
  for (uint tile = 0; tile < tiles_per_page; ++tile) pool.tiles.items.at[first + tile] = slot * tiles_per_page + tile;
  atomicAdd(pool.drawn_count.at[0], 1);
}

#endif
