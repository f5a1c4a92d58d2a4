#pragma once

#include <span>
#include <vector>

#include "passes/terrain_layers/terrain_layers.h"

namespace rushlight::passes {

/// Places are the scene's x and z.
struct PlacedPiece {
  DecalPiece data;  ///< All but `start`.
  dvec2 start;
  dvec2 low;
  dvec2 high;
};

/// A smooth curve through `points`, as a line that turns by a few degrees at a time. It stops growing once it has more
/// than `most_pieces`.
std::vector<dvec2> smooth_curve(std::span<const dvec2> points, std::size_t most_pieces);

/// Lays `look`, which has its width and `uv_per_metre`, along a line.
std::vector<PlacedPiece> pieces_along(std::span<const dvec2> line, const DecalPiece& look);

}  // namespace rushlight::passes
