#version 460
// The feedback: asks for the page under each terrain pixel, and for all the coarser ones over it.

#include "passes/terrain/evaluate.glsl"
#include "passes/virtual_texture/pool.glsl"

PARAMETERS(RequestPages);
PIXEL_SHADER;

// Of two pages that share an entry, the greater value wins, and the other's pixels fall back on a coarser page.
void request_from(uint finest, ivec2 ticks) {
  for (uint level = finest; level <= pass.levels.top; ++level) {
    Page page = page_under(pass.levels, ticks, level);
    uint entry = entry_of(page);
    uint number = level - finest + 1;
    // Whoever asked as strongly goes on up, too. The plain load spares nearly every pixel the atomic.
    if (number_for(page, pass.requests.at[entry]) >= number) return;
    uint before = atomicMax(pass.requests.at[entry], tagged(page, number));
    if (before == 0) pass.wanted.items.at[reserve(pass.wanted.header, 1)] = entry;
    if (number_for(page, before) >= number) return;
  }
}

void main() {
  // So that the top page is there for whatever the feedback misses.
  if (gl_GlobalInvocationID.xy == uvec2(0)) request_from(pass.levels.top, ivec2(gl_GlobalInvocationID.xy));

  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy * pass.pixel_step + pass.first_pixel);
  if (!is_inside(pixel, pass.camera.size)) return;
  uvec2 id_and_z = unpackUint2x32(pass.visibility.at[pixel.y * pass.camera.size.x + pixel.x]);
  if (id_and_z.y == 0 || cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) == cell_skipped) return;
  Hit hit = hit_at(pass.drawn, pass.camera, pixel, id_and_z.x);
  if (!is_terrain(hit.placed.instance.flags)) return;

  TerrainPoint point = point_on_terrain(hit, edges_of(hit));
  Plot plot = plot_at(pass.palette, point.position, point.moves, vec3(0.0, 1.0, 0.0));
  request_from(uint(level_for(pass.levels, plot.footprint * pass.palette.ticks_per_metre)), plot.ticks.xz);
}
