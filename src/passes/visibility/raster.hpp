#pragma once

#include "passes/tiles/tiles.hpp"
#include "passes/visibility/cull.hpp"
#include "passes/visibility/raster.h"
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
  Tiles layered_tiles{};
  Image atlas{};
};

/// All but its `scene` and `clusters`.
Canvas canvas_of(Pass& pass, const Batch& batch, const RasterTarget& target);

/// The triangles that are too large for one thread, and the parts that they are cut into.
struct LargeTriangles {
  List<Triangle> triangles{};
  List<uint> jobs{};

  /// `pass` must run `shaders::visibility_raster_large`.
  void draw(Pass& pass, const Canvas& canvas) const {
    pass.over(jobs,
              RasterLarge{.canvas = canvas, .large_triangles = pass.read(triangles).items, .jobs = pass.read(jobs)});
  }
};

/// What draws the large triangles.
enum class LargeRaster : std::uint8_t { parts, cutout_parts, bins, hardware };

/// For the hardware there are only jobs.
LargeTriangles large_triangle_lists(Graph& graph, const std::string& prefix, const RasterTarget& target,
                                    LargeRaster raster = LargeRaster::parts);

/// Draws the queued clusters with the rasteriser that `raster.mode` names.
void rasterise(Graph& graph, const Settings& settings, const Batch& batch, const Buffer<Cluster>& clusters,
               const Queues& queues, const RasterTarget& target);

}  // namespace rushlight::passes
