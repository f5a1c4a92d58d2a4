#pragma once

#include "base/math.hpp"

namespace rushlight::kit {

/// Smooth noise within about -1 to 1, with features a unit apart.
float noise(vec3 at);

/// Layers of `noise`, each twice as fine and half as strong as the last.
float layered_noise(vec3 at, int layers);

/// Layers of noise, each twice as fine and `gain` times as strong as the last, that repeat over the unit square. The
/// coarsest has `cells` features across it.
float tiling_noise(vec2 uv, int cells, int layers, uint seed, float gain = 0.55F);
/// With more cells one way than the other, for a grain.
float tiling_noise(vec2 uv, ivec2 cells, int layers, uint seed, float gain = 0.55F);

/// Layers of noise over a plane, within about -1 to 1. The coarsest has features a unit apart.
float plane_noise(vec2 at, int layers, uint seed, float gain = 0.5F);

/// Sharp crests from 0 to about 1, rough where they are high and smooth in the valleys.
float ridged_noise(vec2 at, int layers, uint seed);

/// A point pushed about by up to `reach`, in swirls `size` across.
vec2 swirled(vec2 at, float size, float reach, uint seed);

/// Distances, in cells, to the nearest two of a scattering of points that repeats over the unit square.
struct Cell {
  float nearest = 0;
  float second = 0;
  float identity = 0;  ///< 0 to 1, and the same all over the nearest point's cell.
};
Cell tiling_cells(vec2 uv, int cells, uint seed);

}  // namespace rushlight::kit
