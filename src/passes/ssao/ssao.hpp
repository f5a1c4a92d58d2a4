#pragma once

#include "passes/material/material.hpp"
#include "passes/player_ao/player_ao.hpp"
#include "passes/ssao/ssao.h"

namespace rushlight::passes {

/// How much of the environment each surface sees. upsample.glsl reads it.
struct Occlusion {
  Image image{};
  uint stride = 1;
  Halo halo{};  ///< Unlike `image`, it takes direct light away too.

  OcclusionData read_by(Pass& pass) const { return {.image = pass.read(image), .stride = stride, .size = image.size}; }
};

Occlusion ambient_occlusion(Graph& graph, const Frame& frame, const GBuffer& gbuffer);

}  // namespace rushlight::passes
