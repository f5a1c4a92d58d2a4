#include "passes/visibility/raster.hpp"

#include <algorithm>

#include "passes/visibility/raster.h"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

using setting::RasterMode;

/// One queue on its way to the target.
struct Drawing {
  Graph& graph;
  const Batch& batch;
  const Buffer<Cluster>& clusters;
  const RasterTarget& target;
  bool cutouts = false;
  bool hybrid = false;

  [[nodiscard]] std::string name(const char* step) const { return batch.name + (cutouts ? ".cutout_" : ".") + step; }
  [[nodiscard]] gpu::Variant variant() const {
    return {batch.shadows, cutouts, hybrid, static_cast<bool>(target.overdraw)};
  }

  Canvas canvas(Pass& pass) const {
    return {.scene = batch.instances.read_by(pass),
            .views = pass.read(batch.views),
            .clusters = pass.read(clusters),
            .visibility = pass.merge(target.visibility),
            .overdraw = pass.merge(target.overdraw),
            .first_layers = pass.merge(target.first_layers),
            .layers = pass.append(target.layers),
            .size = target.size,
            .atlas = pass.merge(target.atlas)};
  }

  void in_hardware(const List<uint>& queue) const {
    auto pass =
        graph.draw(name("hardware"), shaders::visibility_hardware_vert, shaders::visibility_hardware_frag, variant());
    pass.draw(queue, target.size, RasterHardware{.canvas = canvas(pass), .queue = pass.read(queue)});
  }

  void in_compute(const List<uint>& queue) const {
    // A large triangle's rectangle has over 64 pixels, so this is room for some overdraw of the smallest.
    const auto capacity = static_cast<uint>(std::clamp<uint64_t>(target.pixels_drawn / 64, 1 << 14, 1 << 18));
    const auto jobs = graph.list<uint>(name("jobs"), {.least_capacity = 4 * capacity, .vertices_per_item = 3});
    List<Triangle> large;
    if (!hybrid) large = graph.list<Triangle>(name("large_triangles"), {.least_capacity = capacity});

    auto small = graph.compute(name("small"), shaders::visibility_raster_clusters, variant());
    small.over(queue, RasterClusters{.canvas = canvas(small),
                                     .queue = small.read(queue),
                                     .large_triangles = small.append(large),
                                     .jobs = small.append(jobs)});
    if (hybrid) {
      in_hardware(jobs);
      return;
    }
    auto pass = graph.compute(name("large"), shaders::visibility_raster_large, variant());
    pass.over(jobs,
              RasterLarge{.canvas = canvas(pass), .large_triangles = pass.read(large).items, .jobs = pass.read(jobs)});
  }
};

}  // namespace

void rasterise(Graph& graph, const Settings& settings, const Batch& batch, const Buffer<Cluster>& clusters,
               const Queues& queues, const RasterTarget& target) {
  RasterMode mode = setting::raster_mode(settings);
  if (mode == RasterMode::automatic) {
    mode = graph.device().adapter().has_fast_raster_hardware() ? RasterMode::hybrid : RasterMode::compute;
  }
  for (const bool cutouts : {false, true}) {
    const List<uint>& queue = cutouts ? queues.cutout : queues.opaque;
    if (!queue) continue;
    const Drawing drawing{graph, batch, clusters, target, cutouts, mode == RasterMode::hybrid};
    if (mode == RasterMode::hardware) {
      drawing.in_hardware(queue);
    } else {
      drawing.in_compute(queue);
    }
  }
}

}  // namespace rushlight::passes
