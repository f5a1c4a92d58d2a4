// Which pages lie under a pixel, and where the table keeps them.
#ifndef RUSHLIGHT_VIRTUAL_TEXTURE_PAGES_GLSL
#define RUSHLIGHT_VIRTUAL_TEXTURE_PAGES_GLSL

#include "passes/common/math.glsl"
#include "passes/virtual_texture/pages.h"

struct Page {
  uvec2 place;
  uint level;
};

Page page_under(PageLevels levels, ivec2 ticks, uint level) {
  return Page((uvec2(ticks) >> (levels.finest_shift + level)) / page_stride, level);
}

// The low corner of a texel of a page, in ticks. Texel (0, 0) is in the border.
ivec2 texel_corner(PageLevels levels, Page page, ivec2 texel) {
  return (ivec2(page.place * page_stride) + texel - int(page_border)) << (levels.finest_shift + page.level);
}

uint entry_of(Page page) {
  uvec2 wrapped = page.place % (1u << table_bits);
  return page.level * entries_per_level + (wrapped.y << table_bits) + wrapped.x;
}

// An entry's value: a number above the page's tag.
uint tagged(Page page, uint number) {
  uvec2 tag = page.place >> table_bits;
  return (number << tag_bits | tag.y) << tag_bits | tag.x;
}

uint number_in(uint value) {
  return value >> 2 * tag_bits;
}

// 0 if the entry holds another page, or none.
uint number_for(Page page, uint value) {
  return tagged(page, number_in(value)) == value ? number_in(value) : 0;
}

Page page_in(uint entry, uint value) {
  uvec2 wrapped = uvec2(entry, entry >> table_bits) % (1u << table_bits);
  uvec2 tag = uvec2(value, value >> tag_bits) % (1u << tag_bits);
  return Page(tag << table_bits | wrapped, entry / entries_per_level);
}

uvec2 corner_of_slot(uint slot, uvec2 slot_grid) {
  return uvec2(slot & (slot_grid.x - 1), slot >> findLSB(slot_grid.x)) * page_side;
}

// Its fraction is the share of the next level. It rests on each level for half the way to the next, which saves reads
// and a third of the pages. `footprint` is in ticks.
float level_for(PageLevels levels, float footprint) {
  float level = log2(footprint) - float(levels.finest_shift) + 0.25;
  return clamp(floor(level) + saturate(2.0 * fract(level) - 1.0), 0.0, float(levels.top));
}

#endif
