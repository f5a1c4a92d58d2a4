#ifndef RUSHLIGHT_VISIBILITY_CULL_H
#define RUSHLIGHT_VISIBILITY_CULL_H

#include "passes/visibility/pyramid.h"
#include "passes/visibility/visibility.h"

BEGIN_SHARED(passes)

/// Instances are culled in blocks of this many. Each view has a row of blocks.
const uint cull_block_size = 256;
const uint cull_group_size = 64;

/// What one view takes from one instance.
struct Selection {
  uint first_cluster;   ///< Counted from its block's first.
  uint lod_and_shells;  ///< The count of shells, less 1, is above `shell_shift`.
};
DECLARE_BUFFER(Selection, 8)

/// A cluster that last frame's depth hid, to be tried against this frame's.
struct Retry {
  vec4 sphere;
  uint cluster;
  uint triangle_count;
  uint is_cutout;
  uint unused;
};
DECLARE_BUFFER(Retry, 16)

/// Indices of the clusters to draw.
struct DrawQueues {
  AppendsTo(uint) opaque;
  AppendsTo(uint) cutout;
  Writes(uint) triangle_tally;  ///< May be unbound.
};

struct CullInstances {
  SceneData scene;
  Reads(RasterView) views;
  Writes(Selection) selections;
  Writes(uint) block_totals;
  uint shadows;
  uint left_out;
};

struct NumberClusters {
  Writes(uint) blocks;  ///< Each block's total on the way in, and its first cluster on the way out.
  Writes(ListHeader) list;
  uint block_count;
};

struct CullClusters {
  SceneData scene;
  Reads(RasterView) views;
  Reads(Selection) selections;
  Reads(uint) block_starts;
  Reads(ListHeader) cluster_list;
  Writes(Cluster) clusters;
  DrawQueues queues;
  AppendsTo(Retry) retries;
  Reads(float) pyramid;  ///< Unbound to skip the occlusion test.
  mat4 pyramid_from_world;
  PyramidShape shape;
  uint block_count;
  uint blocks_per_view;
  uint shadows;
};

struct CullRetries {
  ReadsList(Retry) retries;
  DrawQueues queues;
  Reads(float) pyramid;
  mat4 pyramid_from_world;
  PyramidShape shape;
};

END_SHARED

#endif
