#pragma once

#include "passes/fog/fog.hpp"
#include "passes/lighting/lighting.hpp"

namespace rushlight::passes {

struct Blended {
  Image colour;
  /// How much of each pixel does not follow the motion vectors. No image if the scene has nothing transparent.
  Image reactive{};
};

/// Lays the transparent layers over `opaque`, which it may overwrite. `depth` is the G-buffer's.
Blended blend_transparent(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                          const Lighting& lighting, const FogVolume& fog, const PreExposure& pre_exposure,
                          const Hidden& hidden, const Image& depth, const Image& opaque);

}  // namespace rushlight::passes
