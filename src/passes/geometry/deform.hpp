#pragma once

#include <vector>

#include "graph/graph.hpp"
#include "passes/geometry/deform.h"

namespace rushlight::passes {

/// The instances whose pose changed. A job's `first_joint` and `first_morph` index the other two lists.
struct Deformations {
  std::vector<DeformJob> jobs;
  std::vector<mat3x4> joints;
  std::vector<MorphWeight> morphs;
};

/// Skins and morphs them all in one pass, keeping each vertex's last position.
void deform(Graph& graph, const Deformations& deformations, const Buffer<Instance>& instances);

}  // namespace rushlight::passes
