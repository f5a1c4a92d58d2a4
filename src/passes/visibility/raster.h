#ifndef RUSHLIGHT_VISIBILITY_RASTER_H
#define RUSHLIGHT_VISIBILITY_RASTER_H

#include "passes/tiles/tiles.h"
#include "passes/visibility/visibility.h"

BEGIN_SHARED(passes)

/// What is drawn, and onto what: the visibility buffer and its layers, or a depth atlas.
struct Canvas {
  SceneData scene;
  Reads(RasterView) views;
  Reads(Cluster) clusters;
  Writes(uint64_t) visibility;
  Writes(uint) overdraw;
  Writes(uint) first_layers;
  AppendsTo(Layer) layers;
  TileSet layered_tiles;
  uvec2 size;
  Target atlas;
  uint unused;
};

/// A triangle after clipping and snapping. Its corners run clockwise on the screen, the farthest first.
struct Triangle {
  ivec2 corners[3];  ///< In 256ths of a pixel of the target.
  uint first_pixel;  ///< Of its bounding rectangle, x in the low 16 bits.
  uint last_pixel;
  vec3 z;
  uint id;
};
DECLARE_BUFFER(Triangle, 16)

/// A large triangle's rectangle is cut into at most 16 x 16 parts, each drawn by a team of threads. A job is the
/// triangle's index, then 4 bits for the part's row and 4 for its column.
const uint job_part_bits = 4;
const uint large_team_size = 32;
/// A cutout's pixels each wait for a texture, so there a whole workgroup is one team.
const uint teams_in_large_group = 4;

struct RasterClusters {
  Canvas canvas;
  ReadsList(uint) queue;
  AppendsTo(Triangle) large_triangles;
  AppendsTo(uint) jobs;  ///< In hybrid mode: the ids of the triangles left to the hardware.
};

struct RasterLarge {
  Canvas canvas;
  Reads(Triangle) large_triangles;
  ReadsList(uint) jobs;
};

struct RasterHardware {
  Canvas canvas;
  ReadsList(uint) queue;  ///< Clusters, or in hybrid mode triangle ids.
};

struct PruneLayers {
  ReadsList(uint) tiles;
  Reads(uint64_t) visibility;
  Writes(uint) first_layers;
  Writes(Layer) layers;
  uvec2 size;
};

END_SHARED

#endif
