// What the terrain is made of.
#ifndef RUSHLIGHT_TERRAIN_LAYERS_SURFACE_GLSL
#define RUSHLIGHT_TERRAIN_LAYERS_SURFACE_GLSL

#include "passes/material/surface.glsl"
#include "passes/terrain/ground.glsl"

// The piece of terrain under a pixel.
struct TerrainPoint {
  vec3 position;
  mat2x3 moves;  // How the position changes with a step right, and with a step down.
  vec3 normal;
  vec3 untrodden_normal;
  float trail_depth;  // Metres. Negative on a trail's rim.
};

// The caller sets `face_normal` and `simplified`.
Surface terrain_surface(GroundData ground, TerrainPoint point) {
  Surface surface;
  surface.model = model_standard;
  surface.normal = point.normal;
  surface.base_colour = vec3(0.5);
  surface.roughness = 1.0;
  surface.metallic = 0.0;
  surface.occlusion = 1.0;
  surface.reflectance = vec3(0.04);
  surface.specular_weight = 1.0;
  surface.bloom = 1.0;
  surface.emits = false;
  return surface;
}

#endif
