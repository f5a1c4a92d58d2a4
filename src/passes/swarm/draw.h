#ifndef RUSHLIGHT_SWARM_DRAW_H
#define RUSHLIGHT_SWARM_DRAW_H

#include "passes/swarm/animals.h"
#include "passes/visibility/pyramid.h"
#include "passes/visibility/raster.h"

BEGIN_SHARED(passes)

/// Animals are culled and numbered in blocks of this many.
const uint swarm_block_size = 256;

/// An animal's rank says how large it is on the screen. 0 is unseen, and 1 too small for any LOD but the last.
const uint swarm_rank_count = 1024;
const uint swarm_ranks_per_doubling = 128;
/// Each LOD starts at 3 times the size of the next.
const uint swarm_ranks_per_lod = 203;

/// A workgroup of the rasteriser takes as many animals as fit within these limits.
const uint swarm_group_vertices = 256;
const uint swarm_group_triangles = 512;
const uint swarm_group_animals = 32;

/// In a shadow map, an animal that may need clipping has this LOD, which is the finest there.
const uint swarm_clipped_lod = 1;
const uint swarm_clips_constant = 5;  ///< The first that neither the rasteriser nor the scene uses.

/// In a list for shadows, the view is above the animal's index.
const int swarm_view_shift = 24;

struct RankAnimals {
  SwarmData swarm;
  Reads(RasterView) views;
  Writes(uint) ranks;
  Writes(uint) histogram;
  Reads(float) pyramid;  ///< Unbound to skip the occlusion test.
  mat4 pyramid_from_world;
  PyramidShape shape;
  uint count;
  float detail;
};

struct LimitLods {
  Reads(uint) histogram;
  Writes(uint) least_ranks;  ///< For each LOD.
  uvec4 caps;
};

struct SortAnimals {
  Reads(uint) ranks;
  Reads(uint) least_ranks;
  Writes(uint) blocks[swarm_lod_count];
  Writes(uint) drawn[swarm_lod_count];
  Writes(uint) tallies[swarm_lod_count];
  Writes(uint) triangle_tally;
  uvec4 triangle_counts;
  uint count;
};

struct CullCasters {
  SwarmData swarm;
  Reads(RasterView) views;
  AppendsTo(uint) lists[swarm_lod_count];  ///< All but the first.
  uint first_view;
  uint view_count;
  uint count;
  float detail;
};

struct RasterAnimals {
  Canvas canvas;
  SwarmData swarm;
  ReadsList(uint) queue;
  AppendsTo(Triangle) large_triangles;
  AppendsTo(uint) jobs;
  uint lod;
  uint first_triangle;
  uint animals_per_group;
  uint first_view;
  uint flags;
};

END_SHARED

#endif
