// Listing tiles, and running over a list of them.
#ifndef RUSHLIGHT_TILES_TILES_GLSL
#define RUSHLIGHT_TILES_TILES_GLSL

#include "graph/lists.glsl"
#include "passes/common/math.glsl"
#include "passes/tiles/tiles.h"

const uvec2 tile_pixels = uvec2(pixel_group_width, pixel_group_height);

// Adds the tile that holds the pixel.
void add_tile(TileSet set, ivec2 pixel) {
  uvec2 tile = uvec2(pixel) / tile_pixels;
  uint index = tile.y * set.columns + tile.x;
  // Most threads find it listed, and a load is far cheaper than an atomic.
  if (set.listed.at[index] != 0 || atomicExchange(set.listed.at[index], 1) != 0) return;
  set.tiles.items.at[reserve(set.tiles.header, 1)] = pack_pixel(ivec2(tile));
}

#ifdef GL_COMPUTE_SHADER

// For a subgroup that lies in one tile.
void add_shared_tile(TileSet set, ivec2 pixel) {
  if (subgroupElect()) add_tile(set, pixel);
}

// In a pass over the whole picture: whether a set's flags hold this workgroup's tile.
bool is_own_tile_listed(Reads(uint) listed) {
  return listed.at[gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x] != 0;
}

// The rest is for a pass over a list.
bool has_tile(ReadsList(uint) tiles) {
  return list_group() < length_of(tiles.header);
}

ivec2 corner_of_tile(ReadsList(uint) tiles) {
  return unpack_pixel(tiles.items.at[list_group()]) * ivec2(tile_pixels);
}

// Past the list's end, it is outside the picture.
ivec2 listed_pixel(ReadsList(uint) tiles) {
  return has_tile(tiles) ? corner_of_tile(tiles) + ivec2(gl_LocalInvocationID.xy) : ivec2(-1);
}

#endif

#endif
