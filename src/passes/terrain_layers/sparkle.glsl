// Glints of snow: a few crystals are tilted mirrors, which the ordinary lights then catch. Each is a cell of a grid on
// the ground that is about two pixels wide, so it stays in place and is never too small to draw.
#ifndef RUSHLIGHT_TERRAIN_LAYERS_SPARKLE_GLSL
#define RUSHLIGHT_TERRAIN_LAYERS_SPARKLE_GLSL

#include "passes/material/surface.glsl"
#include "passes/terrain_layers/paint.glsl"

const float most_crystals = 0.03;  // As a share of the cells.
const float crystal_tilt = 0.7;
const float crystal_roughness = 0.25;
const float crystal_reflectance = 0.3;
const float smallest_crystal = 0.002;  // Metres.
const float farthest_glint = 0.1;      // The footprint at which the last has faded, in metres.

void add_crystal(inout Surface surface, Plot plot, float ticks_per_metre, float sparkle) {
  float share = most_crystals * sparkle * saturate(1.0 - plot.footprint / farthest_glint);
  if (share == 0.0) return;
  float level = max(log2(max(1.5 * plot.footprint, smallest_crystal) * ticks_per_metre), 0.0);
  // The crystals of one grid go out one by one as those of the next come in.
  [[unroll]] for (int coarser = 0; coarser < 2; ++coarser) {
    int shift = int(level) + coarser;
    uint random = hash_of(plot.ticks.xz >> shift, shift);
    if (unpackUnorm2x16(random).x >= share * (coarser == 0 ? 1.0 - fract(level) : fract(level))) continue;
    vec2 lean = (2.0 * unpackUnorm4x8(random).zw - 1.0) * crystal_tilt;
    surface.normal = normalize(surface.normal + vec3(lean.x, 0.0, lean.y));
    surface.roughness = crystal_roughness;
    surface.reflectance = vec3(crystal_reflectance);
  }
}

#endif
