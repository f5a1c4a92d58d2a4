#pragma once

#include "passes/visibility/cull.hpp"
#include "rushlight/settings.hpp"

namespace rushlight::passes {

/// The visibility buffer, with layers if the scene has blended surfaces; or, for shadows, an atlas of z.
struct RasterTarget {
  uvec2 size{};
  std::uint64_t pixels_drawn = 0;  ///< In all the batch's views. Lists start with a capacity that follows it.
  Buffer<std::uint64_t> visibility{};
  Buffer<uint> overdraw{};  ///< If it is a resource, it counts each pixel's fragments.
  Buffer<uint> first_layers{};
  List<Layer> layers{};
  Image atlas{};
};

/// Draws the queued clusters with the rasteriser that `raster.mode` names.
void rasterise(Graph& graph, const Settings& settings, const Batch& batch, const Buffer<Cluster>& clusters,
               const Queues& queues, const RasterTarget& target);

}  // namespace rushlight::passes
