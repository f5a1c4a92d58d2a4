// The terrain is drawn as square tiles of one flat grid. A tile of each level is twice as wide as one of the level
// below.
#ifndef RUSHLIGHT_TERRAIN_TILES_H
#define RUSHLIGHT_TERRAIN_TILES_H

#include "passes/geometry/geometry.h"
#include "passes/terrain/ground.h"

BEGIN_SHARED(passes)

// A tile is two by two meshlets, each of the 64 vertices that a meshlet may have.
const uint meshlet_quads = 7;
const uint meshlet_points = meshlet_quads + 1;
const uint tile_meshlets = 4;
const uint tile_quads = 2 * meshlet_quads;
const uint tile_points = tile_quads + 1;
const uint tile_vertices = tile_points * tile_points;
const uint tile_meshlet_vertices = tile_meshlets * meshlet_points * meshlet_points;

/// A level's vertices are in their own places up to `end - width` metres from something, and at `end` they lie on the
/// triangles of the level above.
struct Reach {
  float end;
  float width;
};

/// Where one view wants one level. The heights need it within one reach, and trails within both of the others.
struct TileLevel {
  vec4 focus;  ///< The least and the most place of what the view looks from.
  Reach heights_from_focus;
  Reach trails_from_focus;
  Reach trails_from_trodden;
  uint number;
  uint unused;
};
DECLARE_BUFFER(TileLevel, 16)

struct Tile {
  ivec2 corner;  ///< On the lattice: the vertices of level 0, counted from the terrain's corner.
  uint level;    ///< The index of its `TileLevel`.
};
DECLARE_BUFFER(Tile, 4)

struct DisplaceTiles {
  GroundData ground;
  Reads(Tile) tiles;
  Reads(TileLevel) levels;
  Writes(Vertex) vertices;
  Writes(MeshletData) meshlets;
  Writes(uint) meshlet_vertices;
  ivec2 lattice_end;
  ivec2 anchor;  ///< The point of the lattice that is nearest to the camera.
  vec2 anchor_place;
  vec2 lattice_spacing;
  uint tile_count;
};

END_SHARED

#endif
