#version 460
// Paints the layers and the decals into pages. Nothing here depends on the camera.

#include "passes/terrain/ground.glsl"
#include "passes/terrain_layers/plot.glsl"
#include "passes/virtual_texture/pool.glsl"
#include "passes/virtual_texture/texel.glsl"

PARAMETERS(DrawPages);
PIXEL_SHADER;

// Maps are read a little sharply, since the page is filtered once more when it is read.
const float sharpening = 0.7;

Plot plot_of_texel(ivec2 ticks, float texel_size) {
  vec2 place = vec2(ticks) / pass.palette.ticks_per_metre;
  vec3 normal = ground_normal(pass.ground, place, mat2(texel_size));
  int height = int(round(ground_height(pass.ground, place) * pass.palette.ticks_per_metre));
  vec2 rise = -normal.xz / max(normal.y, 1e-3);
  mat2x3 moves = mat2x3(1.0, rise.x, 0.0, 0.0, rise.y, 1.0) * (texel_size * sharpening);
  return Plot(ivec3(ticks.x, height, ticks.y), moves, normal, texel_size);
}

void main() {
  if (list_group() >= length_of(pass.tiles.header)) return;
  uint slot = pass.tiles.items.at[list_group()] / tiles_per_page;
  uint tile = pass.tiles.items.at[list_group()] % tiles_per_page;
  Page page = page_in(pass.slots.at[slot]);
  ivec2 tile_size = ivec2(gl_WorkGroupSize.xy);
  ivec2 first_texel = ivec2(tile % tiles_across_page, tile / tiles_across_page) * tile_size;
  ivec2 texel = first_texel + ivec2(gl_LocalInvocationID.xy);

  int texel_ticks = 1 << (pass.levels.finest_shift + page.level);
  Plot plot = plot_of_texel(texel_corner(pass.levels, page, texel) + texel_ticks / 2,
                            float(texel_ticks) / pass.palette.ticks_per_metre);
  // The whole tile looks among the same decals.
  Paint paint = paint_plot(pass.palette, plot, texel_corner(pass.levels, page, first_texel - 1),
                           texel_corner(pass.levels, page, first_texel + tile_size + 1));

  mat2x4 stored = pack_paint(paint, plot.normal);
  ivec2 in_pool = ivec2(corner_of_slot(slot, pass.slot_grid)) + texel;
  store(pass.colours, in_pool, stored[0]);
  store(pass.reliefs, in_pool, stored[1]);
}
