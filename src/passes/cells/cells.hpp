#pragma once

#include "passes/cells/cells.h"
#include "passes/frame.hpp"

namespace rushlight::passes {

/// Lights and decals get the same cells, each with bits of their own.
CellGrid grid_for(const Frame& frame, uint item_count);

Buffer<uint> cell_words(Graph& graph, const std::string& name, const CellGrid& grid);

/// The workgroups of a shader that includes bin.glsl.
uvec3 binning_groups(const CellGrid& grid);

}  // namespace rushlight::passes
