// A workgroup's walk through the sprites of its tile, nearest first. The shader that includes it defines the two
// functions below.

#include "passes/particles/material.glsl"

// Whether sprites further back could still change this thread's pixel.
bool wants_more();
void add_sprite(Sprite sprite, SpriteLook look, Touch touch, Site site);

const uvec2 tile_size = uvec2(pixel_group_width, pixel_group_height);
const uint tile_threads = pixel_group_width * pixel_group_height;
const uint most_sprites_in_tile = 16384;

shared uvec4 hits;  // A bit for each thread.
shared bool tile_wants_more;
shared Sprite tile_sprites[tile_threads];
shared uint tile_indices[tile_threads];

// Neighbouring threads take a block and not a row, so that fewer of them wait at a sprite's edge.
ivec2 pixel_of_thread() {
  const uint side = pixel_group_height;
  uint thread = gl_LocalInvocationIndex;
  return ivec2(gl_WorkGroupID.xy * tile_size +
               uvec2(thread % side + thread / (side * side) * side, thread / side % side));
}

uvec2 run_of_tile() {
  if (!is_bound(pass.layer.runs)) return uvec2(0);
  uvec2 bin = gl_WorkGroupID.xy * tile_size >> pass.layer.grid.shift;
  return pass.layer.runs.at[bin.y * pass.layer.grid.counts.x + bin.x];
}

// By the separating axes of both.
bool touches_tile(BinnedSprite entry) {
  uvec2 first = gl_WorkGroupID.xy * tile_size;
  uvec2 last = first + tile_size - 1;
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

uint hits_before(uint thread) {
  ivec4 bits = clamp(int(thread) - ivec4(0, 32, 64, 96), 0, 32);
  ivec4 counts = bitCount(uvec4(bitfieldExtract(hits.x, 0, bits.x), bitfieldExtract(hits.y, 0, bits.y),
                                bitfieldExtract(hits.z, 0, bits.z), bitfieldExtract(hits.w, 0, bits.w)));
  return counts.x + counts.y + counts.z + counts.w;
}

void draw_gathered(uint count, Site site) {
  for (uint i = 0; i < count && wants_more(); ++i) {
    Sprite sprite = tile_sprites[i];
    // The limits are for lavapipe, which loads once more after a loop has ended.
    SpriteLook look = pass.layer.looks.at[min(sprite.look, pass.layer.last_look)];
    Touch touch = touch_of(sprite, min(tile_indices[i], pass.layer.last_sprite), look, site);
    if (touch.opacity > 0.0) add_sprite(sprite, look, touch, site);
  }
}

// Each thread tries one entry of the bin, and those that hit copy their sprites to shared memory, in order. Every
// thread must call it.
void walk_tile(uvec2 run, Site site) {
  uint thread = gl_LocalInvocationIndex;
  uint drawn = 0;
  for (uint first = 0; first < run.y && drawn < most_sprites_in_tile; first += tile_threads) {
    if (thread == 0) {
      hits = uvec4(0);
      tile_wants_more = false;
    }
    BinnedSprite entry = pass.layer.entries.at[run.x + min(first + thread, run.y - 1)];
    bool is_hit = first + thread < run.y && touches_tile(entry);
    barrier();
    if (is_hit) atomicOr(hits[thread / 32], 1u << thread % 32);
    if (wants_more()) tile_wants_more = true;
    barrier();
    if (!tile_wants_more) return;

    uint count = hits_before(tile_threads);
    if (is_hit) {
      uint place = hits_before(thread);
      tile_sprites[place] = pass.layer.sprites.at[entry.index];
      tile_indices[place] = entry.index;
    }
    barrier();
    draw_gathered(count, site);
    drawn += count;
  }
}
