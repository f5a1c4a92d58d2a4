#pragma once

#include <span>

#include "passes/material/material.hpp"
#include "passes/player_ao/halo.h"

namespace rushlight::passes {

/// In the scene's space.
struct Player {
  dvec3 feet{};
  double height = 0;
};

/// halo.glsl reads it. A default one darkens nothing.
struct Halo {
  Image image{};
  ivec2 origin{};
  uvec2 size{};

  HaloData read_by(Pass& pass) const { return {.origin = origin, .size = size, .image = pass.read(image)}; }
};

/// Works only on the pixels round the players' feet.
Halo player_occlusion(Graph& graph, const Frame& frame, std::span<const Player> players, const Instances& instances,
                      const Visibility& visibility, const GBuffer& gbuffer);

}  // namespace rushlight::passes
