// Passes for uncommon materials run over a list of the tiles that show them, so they cost what is on screen.
#ifndef RUSHLIGHT_MATERIAL_TILES_H
#define RUSHLIGHT_MATERIAL_TILES_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// A tile is one workgroup of a `PIXEL_SHADER`. The list holds each once, as x and y in 16 bits each, in no order.
struct TileSet {
  Writes(uint) listed;  ///< A flag for each tile of the picture.
  AppendsTo(uint) tiles;
};

END_SHARED

#ifndef __cplusplus
#include "graph/lists.glsl"

uint own_tile_index() {
  return gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
}

// Adds the tile that this workgroup covers.
void add_own_tile(TileSet set) {
  if (!subgroupElect()) return;
  uvec2 tile = gl_WorkGroupID.xy;
  if (atomicExchange(set.listed.at[own_tile_index()], 1) != 0) return;
  set.tiles.items.at[reserve(set.tiles.header, 1)] = tile.x | tile.y << 16;
}

// This thread's pixel in a pass over the list. Past the list's end, it is outside the picture.
ivec2 listed_pixel(ReadsList(uint) tiles) {
  if (list_group() >= length_of(tiles.header)) return ivec2(-1);
  uint tile = tiles.items.at[list_group()];
  return ivec2(uvec2(tile & 0xffffu, tile >> 16) * uvec2(pixel_group_width, pixel_group_height) +
               gl_LocalInvocationID.xy);
}
#endif

#endif
