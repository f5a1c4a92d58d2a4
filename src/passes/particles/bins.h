// Sorts a layer's sprites, and lists those that touch each square of the picture.
#ifndef RUSHLIGHT_PARTICLES_BINS_H
#define RUSHLIGHT_PARTICLES_BINS_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// A run is sorted in shared memory, and then runs are merged, this many at a time.
const uint sort_run_length = 1024;
const uint sort_group_size = 256;
const uint runs_merged = 8;

struct SortKeys {
  Reads(uint64_t) source;
  Writes(uint64_t) target;
  uint count;
  uint run_length;
};

/// The picture has at most this many bins along a side.
const uint most_bin_lines = 64;
const uint bin_group_size = 256;

struct BinnedSprite {
  uvec2 bounds;  ///< Its first and last pixel, 16 bits for each of x and y. Empty if the first is past the last.
  uint index;
  uint unused;
};
DECLARE_BUFFER(BinnedSprite, 16)

struct BinGrid {
  uvec2 counts;
  uint shift;           ///< From pixels to bins.
  uint words_per_line;  ///< Each column of bins, and then each row, has a bit for each sprite.
};

struct MarkLines {
  Reads(uint64_t) keys;  ///< Unbound if the last sprite is to come first.
  Reads(uvec2) bounds;
  Writes(BinnedSprite) ordered;
  Writes(uint) lines;
  BinGrid grid;
  uint count;
};

struct FillBins {
  Reads(BinnedSprite) ordered;
  Reads(uint) lines;
  AppendsTo(BinnedSprite) entries;
  AppendsTo(uint) tiles;
  Writes(uvec2) runs;
  BinGrid grid;
};

END_SHARED

#endif
