#pragma once

#include "passes/fog/fog.h"
#include "passes/fog/medium.hpp"
#include "passes/lighting/lighting.hpp"

namespace rushlight::passes {

/// The fog from the camera to any depth in view. An empty one is clear air.
struct FogVolume {
  Image image{};
  Buffer<FogSlices> slices{};
  uint column_pixels = 1;

  /// It also sets the pass's `fog_constant`.
  FogData read_by(Pass& pass) const;
};

/// The opaque picture, which fog is laid over.
struct FogCanvas {
  const PreExposure& pre_exposure;
  const Hidden& hidden;
  Image depth;
  Image colour;
};

/// Fogs the canvas's colour in place, and returns the fog for what is drawn later.
FogVolume draw_fog(Graph& graph, const Frame& frame, const FogScene& scene, const FogSurroundings& around,
                   const Lighting& lighting, const FogCanvas& canvas, FogStore& store);

}  // namespace rushlight::passes
