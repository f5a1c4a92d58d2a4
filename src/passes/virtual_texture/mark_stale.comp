#version 460
// Marks the pages in the pool that changed decals touch.

#include "passes/virtual_texture/pool.glsl"

PARAMETERS(MarkStalePages);
layout(local_size_x = page_group_size) in;

bool overlaps(ChangedArea area, ivec2 low, ivec2 high) {
  if (any(greaterThan(area.low, high)) || any(greaterThan(low, area.high))) return false;
  vec2 half_size = 0.5 * vec2(high - low);
  vec2 middle = vec2(low - area.on_line) + half_size;
  return abs(dot(middle, area.across)) <= 1.0 + dot(half_size, abs(area.across));
}

void main() {
  uint slot = gl_GlobalInvocationID.x;
  if (slot >= pass.slot_count) return;
  Page page = page_in(pass.slots.at[slot]);
  // A decal's edge is filtered over a texel.
  ivec2 low = texel_corner(pass.levels, page, ivec2(-1));
  ivec2 high = texel_corner(pass.levels, page, ivec2(page_side + 1));

  bool touched = false;
  for (uint index = 0; index < pass.change_count; ++index) {
    if (overlaps(pass.changes.at[index], low, high)) touched = true;
  }
  if (touched) pass.slots.at[slot].level_and_stale |= stale_bit;
}
