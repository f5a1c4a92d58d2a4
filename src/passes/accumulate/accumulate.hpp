#pragma once

#include "passes/exposure/exposure.hpp"

namespace rushlight::passes {

/// Where in each pixel one of `count` samples falls. Together they cover it evenly, and their mean is its centre.
vec2 sample_jitter(uint index, uint count);

/// The mean of samples 0 to `index` of a picture, in full floats and without pre-exposure.
Image accumulate(Graph& graph, const Image& colour, const PreExposure& pre_exposure, uint index);

/// One sample alone, in the same form.
Image plain_radiance(Graph& graph, const Image& colour, const PreExposure& pre_exposure);

}  // namespace rushlight::passes
