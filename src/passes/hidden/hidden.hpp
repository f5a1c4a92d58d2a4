#pragma once

#include <span>
#include <vector>

#include "graph/graph.hpp"
#include "passes/hidden/hidden.h"

namespace rushlight::passes {

/// For each cell of a picture, row by row, whether `regions` cover it. Empty if there are no regions.
std::vector<uint> hidden_cells(std::span<const Rect> regions, uvec2 size);

struct Hidden {
  Buffer<uint> cells;
  uvec2 size{};  ///< Of the picture, in pixels.

  HiddenMask read_by(Pass& pass) const;
};

Hidden upload_hidden(Graph& graph, const std::vector<uint>& cells, uvec2 size);

}  // namespace rushlight::passes
