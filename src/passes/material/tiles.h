// Passes for uncommon materials run over a list of the tiles that show them, so they cost what is on screen.
#ifndef RUSHLIGHT_MATERIAL_TILES_H
#define RUSHLIGHT_MATERIAL_TILES_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// A tile is one workgroup of a `PIXEL_SHADER`. The list holds each once, as x and y in 16 bits each, in no order.
struct TileSet {
  Writes(uint) listed;  ///< A flag for each tile of the picture.
  AppendsTo(uint) tiles;
  uint columns;
  uint unused;
};

END_SHARED

#ifndef __cplusplus
#include "graph/lists.glsl"

// Adds the tile that holds the pixel. It must be the same for all the subgroup.
void add_tile(TileSet set, ivec2 pixel) {
  if (!subgroupElect()) return;
  uvec2 tile = uvec2(pixel) / uvec2(pixel_group_width, pixel_group_height);
  if (atomicExchange(set.listed.at[tile.y * set.columns + tile.x], 1) != 0) return;
  set.tiles.items.at[reserve(set.tiles.header, 1)] = tile.x | tile.y << 16;
}

// In a pass over the whole picture: whether a set's flags hold this workgroup's tile. They may be unbound.
bool is_own_tile_listed(Reads(uint) listed) {
  return is_bound(listed) && listed.at[gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x] != 0;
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
