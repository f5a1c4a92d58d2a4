#ifndef RUSHLIGHT_VIRTUAL_TEXTURE_UPDATE_H
#define RUSHLIGHT_VIRTUAL_TEXTURE_UPDATE_H

#include "passes/material/material.h"
#include "passes/terrain/ground.h"
#include "passes/terrain_layers/terrain_layers.h"
#include "passes/virtual_texture/pages.h"

BEGIN_SHARED(passes)

const uint page_group_size = 64;

/// A page is drawn in tiles, each one workgroup of a `PIXEL_SHADER`.
const uint tiles_across_page = page_side / pixel_group_width;
const uint tiles_per_page = tiles_across_page * (page_side / pixel_group_height);

/// The pool's clock starts here, so that a slot of zeros is older than any page.
const uint age_of_empty_slot = 1 << 20;

/// What a slot of the pool holds.
struct PoolSlot {
  uvec2 place;
  uint level_and_stale;  ///< The top bit says that a decal on it has changed since it was drawn.
  uint last_wanted;      ///< On the pool's clock. 0 if it is empty.
};
DECLARE_BUFFER(PoolSlot, 16)

const uint stale_bit = 1u << 31;

/// Where a piece of a decal came or went, in ticks: the part of a box that lies near a line.
struct ChangedArea {
  ivec2 low;
  ivec2 high;
  ivec2 on_line;
  vec2 across;  ///< At right angles to the line. Its length is one over half the piece's width.
};
DECLARE_BUFFER(ChangedArea, 16)

struct MarkStalePages {
  Reads(ChangedArea) changes;
  Writes(PoolSlot) slots;
  PageLevels levels;
  uint change_count;
  uint slot_count;
};

struct RequestPages {
  CameraData camera;
  DrawnScene drawn;
  Palette palette;
  HiddenMask hidden;
  Reads(uint64_t) visibility;
  /// Laid out like the page table. The number is 1 for a page that only pixels ask for, and else one more than the
  /// greatest number among the four pages below it.
  Writes(uint) requests;
  AppendsTo(uint) wanted;  ///< Entries of `requests`, each once.
  PageLevels levels;
  uvec2 first_pixel;
  uint pixel_step;
};

/// What admitting and assigning pages both work on.
struct PoolUpdate {
  Reads(uint) requests;
  Writes(uint) table;
  Writes(PoolSlot) slots;
  AppendsTo(uint) tiles;  ///< To draw, numbered through the slots.
  Writes(uint) drawn_count;
  uint clock;
  uint slot_count;
};

struct AdmitPages {
  PoolUpdate pool;
  ReadsList(uint) wanted;
  AppendsTo(uint) missing;  ///< Priorities: see pool.glsl.
  Writes(uint) wanted_count;
};

struct ChooseSlots {
  Reads(PoolSlot) slots;
  ReadsList(uint) missing;
  Writes(uint) chosen;
  uint clock;
  uint slot_count;
  uint page_limit;
};

struct AssignSlots {
  PoolUpdate pool;
  ReadsList(uint) missing;
  Reads(uint) chosen;
  uint page_limit;
};

struct DrawPages {
  Palette palette;
  GroundData ground;  ///< Measured from the terrain's corner.
  Reads(PoolSlot) slots;
  ReadsList(uint) tiles;
  PageLevels levels;
  uvec2 slot_grid;
  Target colours;
  Target reliefs;
};

END_SHARED

#endif
