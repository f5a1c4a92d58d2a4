// A subgroup's walk through the sprites that touch its pixels, nearest first. It waits for no other subgroup. The
// shader that includes it runs over `pass.tiles`, and defines the two functions below.

#include "passes/particles/material.glsl"
#include "passes/tiles/tiles.glsl"

// Whether sprites further back could still change this thread's pixel.
bool wants_more();
void add_sprite(Sprite sprite, SpriteLook look, Touch touch, Site site);

const uint most_sprites_in_tile = 16384;

// Neighbouring threads take a block and not a row, so that fewer of them wait at a sprite's edge.
ivec2 pixel_of_thread() {
  const uint side = pixel_group_height;
  uint thread = gl_LocalInvocationIndex;
  return corner_of_tile(pass.tiles) + ivec2(thread % side + thread / (side * side) * side, thread / side % side);
}

uvec2 run_of_tile() {
  ivec2 bin = corner_of_tile(pass.tiles) >> pass.layer.grid.shift;
  return pass.layer.runs.at[bin.y * pass.layer.grid.counts.x + bin.x];
}

// By the separating axes of both.
bool touches_block(BinnedSprite entry, uvec2 first, uvec2 last) {
  uvec2 columns = entry.bounds & 0xffffu;
  uvec2 rows = entry.bounds >> 16;
  if (columns.x > last.x || columns.y < first.x || rows.x > last.y || rows.y < first.y) return false;
  if (sprites_have(sprites_decals)) return true;

  vec4 axes = pass.layer.sprites.at[entry.index].axes;
  vec2 offset = 0.5 * vec2(first + last) - pass.layer.sprites.at[entry.index].centre;
  vec2 extent = 0.5 * vec2(last - first);
  return abs(dot(axes.xy, offset)) < 1.0 + dot(abs(axes.xy), extent) &&
         abs(dot(axes.zw, offset)) < 1.0 + dot(abs(axes.zw), extent);
}

void draw_sprite(uint index, Site site) {
  // The limits are for lavapipe, which loads once more after a loop has ended.
  index = min(index, pass.layer.last_sprite);
  Sprite sprite = pass.layer.sprites.at[index];
  SpriteLook look = pass.layer.looks.at[min(sprite.look, pass.layer.last_look)];
  Touch touch = touch_of(sprite, index, look, site);
  if (touch.opacity > 0.0) add_sprite(sprite, look, touch, site);
}

// Each thread tries one entry of the bin, and then all draw those that hit, in order. Every thread must call it.
void walk_tile(Site site) {
  uvec2 run = run_of_tile();
  uvec2 first_pixel = subgroupMin(uvec2(site.pixel));
  uvec2 last_pixel = subgroupMax(uvec2(site.pixel));
  uvec4 everyone = subgroupBallot(true);
  uint thread = subgroupBallotExclusiveBitCount(everyone);
  uint drawn = 0;
  for (uint first = 0; first < run.y && drawn < most_sprites_in_tile; first += subgroupBallotBitCount(everyone)) {
    if (subgroupBallot(wants_more()) == uvec4(0)) return;
    BinnedSprite entry = pass.layer.entries.at[run.x + min(first + thread, run.y - 1)];
    bool is_waiting = first + thread < run.y && touches_block(entry, first_pixel, last_pixel);
    uint hits = subgroupBallotBitCount(subgroupBallot(is_waiting));
    drawn += hits;
    for (; hits > 0; --hits) {
      uint owner = subgroupBallotFindLSB(subgroupBallot(is_waiting));
      uint index = subgroupBroadcast(entry.index, owner);
      if (gl_SubgroupInvocationID == owner) is_waiting = false;
      if (wants_more()) draw_sprite(index, site);
    }
  }
}
