#pragma once

#include "graph/graph.hpp"
#include "passes/shadows/shadows.h"

namespace rushlight::passes {

/// Makes the mips that soft shadows read, for maps that were just drawn.
void build_depth_mips(Graph& graph, const Image& atlas, const std::vector<ShadowMap>& maps);

/// Makes the moments that variance shadows read. `faces` holds whole cubes.
void build_moments(Graph& graph, const Image& atlas, const std::vector<ShadowMap>& faces);

}  // namespace rushlight::passes
