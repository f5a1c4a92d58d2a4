#version 460
// Lists each bin's sprites in order: those in both its column and its row. Where a list lies depends on an atomic, but
// what it holds does not.

#include "passes/particles/bins.h"
#include "passes/tiles/tiles.glsl"
#include "passes/visibility/scan.glsl"

PARAMETERS(FillBins);
layout(local_size_x = cull_block_size) in;

shared uint first_entry;
shared uint first_tile;

uint bits_of(uint word) {
  uvec2 lines = (gl_WorkGroupID.xy + uvec2(0, pass.grid.counts.x)) * pass.grid.words_per_line;
  return pass.lines.at[lines.x + word] & pass.lines.at[lines.y + word];
}

uvec2 tiles_in_bin() {
  return (1 << pass.grid.shift) / tile_pixels;
}

void list_tiles() {
  uvec2 counts = tiles_in_bin();
  for (uint tile = gl_LocalInvocationIndex; tile < counts.x * counts.y; tile += cull_block_size) {
    uvec2 in_bin = uvec2(tile % counts.x, tile / counts.x);
    pass.tiles.items.at[first_tile + tile] = pack_pixel(ivec2(gl_WorkGroupID.xy * counts + in_bin));
  }
}

void main() {
  uint share = (pass.grid.words_per_line + cull_block_size - 1) / cull_block_size;
  uint first_word = gl_LocalInvocationIndex * share;
  uint end_word = min(first_word + share, pass.grid.words_per_line);
  uint count = 0;
  for (uint word = first_word; word < end_word; ++word) count += bitCount(bits_of(word));
  uint before = sum_before(count);

  uint capacity = capacity_of(pass.entries.header);
  uint total = workgroup_total();
  if (gl_LocalInvocationIndex == 0) {
    uint first = min(reserve(pass.entries.header, total), capacity);
    pass.runs.at[gl_WorkGroupID.y * pass.grid.counts.x + gl_WorkGroupID.x] = uvec2(first, min(total, capacity - first));
    first_entry = first;
    if (total > 0) first_tile = reserve(pass.tiles.header, tiles_in_bin().x * tiles_in_bin().y);
  }
  barrier();
  if (total > 0) list_tiles();
  if (count == 0) return;

  uint entry = first_entry + before;
  for (uint word = first_word; word < end_word; ++word) {
    for (uint bits = bits_of(word); bits != 0 && entry < capacity; bits &= bits - 1) {
      pass.entries.items.at[entry++] = pass.ordered.at[32 * word + lowest_bit(bits)];
    }
  }
}
