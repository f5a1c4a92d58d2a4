#pragma once

// What the tiling pictures share. Each pattern repeats over the unit square.

#include "kit/noise.hpp"

namespace rushlight::pictures {

inline vec2 warped(vec2 uv, float reach, int cells, uint seed) {
  return uv +
         reach * vec2(kit::tiling_noise(uv, cells, 4, seed, 0.6F), kit::tiling_noise(uv, cells, 4, seed + 1, 0.6F));
}

/// 1 on the borders between cells, fading over `width` of a cell.
inline float cracks(vec2 uv, int cells, float width, uint seed) {
  const kit::Cell cell = kit::tiling_cells(uv, cells, seed);
  return glm::smoothstep(width, 0.0F, cell.second - cell.nearest);
}

/// Turns a slope into level flakes with steep edges.
inline float terraced(float height, float edge) {
  return glm::floor(height) + glm::smoothstep(0.0F, edge, glm::fract(height));
}

}  // namespace rushlight::pictures
