#pragma once

#include "passes/lighting/lighting.hpp"

namespace rushlight::passes {

/// Blends the transparent layers into `colour`. Returns the reactive mask: how much of each pixel is theirs, and so
/// does not follow the motion vectors. It is no image if the scene has nothing transparent.
Image blend_transparent(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                        const Lighting& lighting, const PreExposure& pre_exposure, const Hidden& hidden,
                        const Image& colour);

}  // namespace rushlight::passes
