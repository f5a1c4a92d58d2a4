#pragma once

#include "graph/graph.hpp"
#include "passes/terrain/ground.h"

namespace rushlight::scene {
struct Land;
}

namespace rushlight::passes {

/// A scene's terrain, for the passes of one graph. A default one is no terrain, which ground.glsl can be asked about
/// too.
struct Ground {
  const scene::Land* land = nullptr;
  GroundData data{};  ///< All but `trails`.
  Image trails{};
  Box trodden{};  ///< In the scene's space. Only its x and z count.

  explicit operator bool() const { return land != nullptr; }

  GroundData read_by(Pass& pass) const {
    GroundData all = data;
    if (trails) all.trails = pass.read(trails, {.wrap_u = gpu::Wrap::repeat, .wrap_v = gpu::Wrap::repeat});
    return all;
  }
};

}  // namespace rushlight::passes
