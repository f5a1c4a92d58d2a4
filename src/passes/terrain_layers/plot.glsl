// From a pixel on the terrain to its plot, and all that is painted there.
#ifndef RUSHLIGHT_TERRAIN_LAYERS_PLOT_GLSL
#define RUSHLIGHT_TERRAIN_LAYERS_PLOT_GLSL

#include "passes/terrain_layers/decals.glsl"
#include "passes/terrain_layers/layers.glsl"

// A page's border leaves room for a filter that is this much longer than it is wide. Pages in view grow with it too.
const float most_anisotropy = 4.0;

// The width of a pixel on the map, or more if it is too thin to filter.
float footprint_of(mat2x3 moves) {
  vec2 axes = ellipse_on_map(moves);
  return clamp(max(axes.y, axes.x / most_anisotropy), 1e-9, 1e9);
}

Plot plot_at(Palette palette, vec3 position, mat2x3 moves, vec3 normal) {
  ivec3 ticks = palette.anchor_ticks + ivec3(round((position - palette.anchor) * palette.ticks_per_metre));
  ticks.xz = clamp(ticks.xz, ivec2(0), ivec2(palette.size * palette.ticks_per_metre));
  return Plot(ticks, moves, normal, footprint_of(moves));
}

// `low` and `high` are as for `paint_decals`.
Paint paint_plot(Palette palette, Plot plot, ivec2 low, ivec2 high) {
  Paint paint = paint_layers(palette, plot);
  return paints(paints_decals) ? paint_decals(paint, palette, plot, low, high) : paint;
}

Paint paint_plot(Palette palette, Plot plot) {
  int reach = int(min(plot.footprint, palette.size.x) * palette.ticks_per_metre);
  return paint_plot(palette, plot, plot.ticks.xz - reach, plot.ticks.xz + reach);
}

#endif
