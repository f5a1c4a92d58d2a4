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

/// Distances, in cells, to the nearest two of a scattering of points that repeats over the unit square.
struct Cell {
  float nearest = 0;
  float second = 0;
  float identity = 0;  ///< 0 to 1, and the same all over the nearest point's cell.
};
Cell tiling_cells(vec2 uv, int cells, uint seed);

}  // namespace rushlight::kit
