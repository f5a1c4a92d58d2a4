// What the terrain is made of.
#ifndef RUSHLIGHT_TERRAIN_LAYERS_SURFACE_GLSL
#define RUSHLIGHT_TERRAIN_LAYERS_SURFACE_GLSL

#include "passes/terrain_layers/plot.glsl"
#include "passes/terrain_layers/sparkle.glsl"
#include "passes/virtual_texture/read.glsl"

// The piece of terrain under a pixel.
struct TerrainPoint {
  vec3 position;
  mat2x3 moves;  // How the position changes with a step right, and with a step down.
  vec3 normal;
  vec3 untrodden_normal;
  float trail_depth;  // Metres. Negative on a trail's rim.
};

// However much the bumps of several maps add up to, the normal stays above the ground.
vec3 tilted(vec3 normal, vec3 tilt) {
  const float least_rise = 0.1;
  return normalize(normal * sqrt(max(1.0 - dot(tilt, tilt), least_rise)) + tilt - normal * dot(normal, tilt));
}

// The caller sets `face_normal` and `simplified`.
Surface terrain_surface(TerrainPaintData source, TerrainPoint point) {
  Palette palette = source.palette;
  Plot plot = plot_at(palette, point.position, point.moves, point.untrodden_normal);
  Paint paint = bare_ground;
  if (paints(paints_directly)) paint = paint_plot(palette, plot);
  if (paints(paints_from_pages)) paint = read_pages(source.pages, plot, palette.ticks_per_metre);
  if (paints(paints_trails) && point.trail_depth > 0.0) {
    paint = paint_trail(paint, palette, plot, point.normal, point.trail_depth);
  }

  Surface surface;
  surface.model = model_standard;
  surface.normal = tilted(point.normal, paint.tilt);
  surface.base_colour = saturate(paint.colour);
  surface.roughness = saturate(paint.roughness);
  surface.metallic = 0.0;
  surface.occlusion = saturate(paint.occlusion);
  surface.reflectance = vec3(0.04);
  surface.specular_weight = 1.0;
  surface.bloom = 1.0;
  surface.emits = false;
  if (paints(paints_sparkle)) add_crystal(surface, plot, palette.ticks_per_metre, paint.sparkle);
  return surface;
}

#endif
