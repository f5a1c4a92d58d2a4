#pragma once

#include "passes/material/material.hpp"
#include "passes/water/water.hpp"

namespace rushlight::passes {

/// What lies on the scene's surfaces.
struct Coverings {
  SceneDecals decals{};
  Wet wet{};

  explicit operator bool() const { return decals || wet.variant != 0; }
};

/// Lays decals, rain and water over a G-buffer that has a substrate, and returns the one to go on with.
GBuffer cover_surfaces(Graph& graph, const Frame& frame, const GBuffer& bare, const Coverings& coverings,
                       const Ground& ground, const Visibility& visibility, const PreExposure& pre_exposure,
                       const Hidden& hidden);

}  // namespace rushlight::passes
