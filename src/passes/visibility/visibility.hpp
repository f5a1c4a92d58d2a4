#pragma once

#include "passes/frame.hpp"
#include "passes/geometry/geometry.hpp"
#include "passes/hidden/hidden.hpp"
#include "passes/visibility/visibility.h"

namespace rushlight::passes {

/// Which triangle each pixel shows.
struct Visibility {
  Buffer<std::uint64_t> pixels;
  Buffer<Cluster> clusters;
  Buffer<Geometry> terrain;  ///< As in `Instances`.
  DrawnSwarm swarm;
  mat4 clip_from_world;  ///< With jitter, as it was drawn.
  /// Each pixel's transparent surfaces, in front of its opaque one. No resources if the scene has none.
  Buffer<uint> first_layers;
  List<Layer> layers;
  List<uint> layered_tiles;
  Buffer<uint> overdraw;  ///< Each pixel's fragments. No resource unless `view.mode` shows them.
};

/// Draws what last frame's depth does not hide, builds a depth pyramid, then draws what was hidden wrongly.
Visibility draw_visibility(Graph& graph, const Frame& frame, const Instances& instances, const Hidden& hidden);

}  // namespace rushlight::passes
