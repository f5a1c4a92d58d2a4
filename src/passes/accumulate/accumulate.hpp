#pragma once

#include "graph/graph.hpp"

namespace rushlight::passes {

/// Where in each pixel one of `count` samples falls. Together they cover it evenly, and their mean is its centre.
vec2 sample_jitter(uint index, uint count);

/// The mean of samples 0 to `index` of a picture, in full floats.
Image accumulate(Graph& graph, const Image& colour, uint index);

}  // namespace rushlight::passes
