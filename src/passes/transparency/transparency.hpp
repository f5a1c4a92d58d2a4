#pragma once

#include "passes/fog/fog.hpp"
#include "passes/lighting/lighting.hpp"

namespace rushlight::passes {

/// Lays the transparent layers over `colour`, and returns how much of each pixel does not follow the motion vectors:
/// no image if the scene has nothing transparent. `depth` is the G-buffer's.
Image blend_transparent(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                        const Lighting& lighting, const FogVolume& fog, const PreExposure& pre_exposure,
                        const Hidden& hidden, const Image& depth, const Image& colour);

}  // namespace rushlight::passes
