#pragma once

#include "passes/decals/decals.hpp"
#include "passes/exposure/exposure.hpp"
#include "passes/material/material.h"
#include "passes/tiles/tiles.hpp"
#include "passes/visibility/visibility.hpp"

namespace rushlight::passes {

/// Where `depth` is 0 there is no surface, and `surface` and `emission` hold anything.
struct GBuffer {
  Image depth;     ///< Metres along the camera's axis.
  Image surface;   ///< See surface.glsl.
  Image motion;    ///< Pixels, from the last frame to this one.
  Image emission;  ///< Pre-exposed, and written only where the surface emits. Lighting turns it into the colour image.
  Image substrate{};     ///< See substrate.glsl. No image unless something is to cover the surfaces.
  uint features = 0;     ///< The `feature_` bits that its surfaces may have. With none, what follows is no resources.
  Image finish{};        ///< See finish.glsl. Written only where the surface has one.
  Tiles finish_tiles{};  ///< Those with such a surface.
  Tiles skin_tiles{};    ///< No resource unless the features include skin.
  Image last_depth{};    ///< The last frame's. No image unless this one is temporal and follows it.
};

DrawnScene read_drawn_scene(Pass& pass, const Instances& instances, const Visibility& visibility);

GBuffer resolve_materials(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                          const TerrainPaint& paint, const ObjectDecals& decals, bool keeps_substrate,
                          const PreExposure& pre_exposure, const Hidden& hidden);

}  // namespace rushlight::passes
