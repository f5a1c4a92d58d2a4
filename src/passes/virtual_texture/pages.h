// The virtual texture is a chain of levels over the whole terrain, each cut into pages. The pool holds some of them.
#ifndef RUSHLIGHT_VIRTUAL_TEXTURE_PAGES_H
#define RUSHLIGHT_VIRTUAL_TEXTURE_PAGES_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// In texels. The border repeats the neighbouring pages, so that a filter never reads another slot of the pool.
const uint page_side = 128;
const uint page_border = 4;
const uint page_stride = page_side - 2 * page_border;

/// The page table has a square of 128 x 128 entries for each level, which the level's pages wrap round. The rest of a
/// page's coordinates is its tag. So the table's size does not follow the terrain's area.
const uint table_bits = 7;
const uint tag_bits = 9;
const uint entries_per_level = 1 << 2 * table_bits;

struct PageLevels {
  uint finest_shift;  ///< A texel of level 0 is two to this power of ticks wide.
  uint top;           ///< The level that is one page.
};

struct PageCache {
  Reads(uint) table;  ///< Above the tag: one more than the page's slot. 0 is no page.
  PageLevels levels;
  Texture colours;  ///< See texel.glsl.
  Texture reliefs;
  uvec2 slot_grid;  ///< The pool's size in slots. Both are powers of two.
};

END_SHARED

#endif
