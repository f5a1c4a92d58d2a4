#include "passes/visibility/raster.hpp"

#include <algorithm>

#include "passes/visibility/bins.h"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

using setting::RasterMode;

uint jobs_per_group(LargeRaster raster) {
  if (raster == LargeRaster::bins) return jobs_per_binning_group;
  return raster == LargeRaster::parts ? teams_in_large_group : 1;
}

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
    Canvas all = canvas_of(pass, batch, target);
    all.scene = batch.instances.read_by(pass);
    all.clusters = pass.read(clusters);
    return all;
  }

  void in_hardware(const List<uint>& queue) const {
    auto pass =
        graph.draw(name("hardware"), shaders::visibility_hardware_vert, shaders::visibility_hardware_frag, variant());
    pass.draw(queue, target.size, RasterHardware{.canvas = canvas(pass), .queue = pass.read(queue)});
  }

  void in_bins(const LargeTriangles& large) const {
    const uvec2 counts = divide_up(target.size, uvec2(atlas_bin_side));
    const uint bin_count = counts.x * counts.y;
    const Buffer<uint> first_links = graph.buffer<uint>(name("first_links"), bin_count);
    const List<BinLink> links = graph.list<BinLink>(name("links"), {.least_capacity = large.jobs.capacity});
    const List<uint> filled_bins = graph.list<uint>(name("filled_bins"), {.least_capacity = bin_count});
    graph.zero(name("clear"), first_links);

    auto fill = graph.compute(name("bin"), shaders::visibility_fill_bins);
    fill.over(large.jobs, FillAtlasBins{.large_triangles = fill.read(large.triangles).items,
                                        .jobs = fill.read(large.jobs),
                                        .first_links = fill.merge(first_links),
                                        .links = fill.append(links),
                                        .filled_bins = fill.append(filled_bins),
                                        .bins_across = counts.x});
    auto draw = graph.compute(name("large"), shaders::visibility_draw_bins);
    draw.over(filled_bins, DrawAtlasBins{.large_triangles = draw.read(large.triangles).items,
                                         .first_links = draw.read(first_links),
                                         .links = draw.read(links).items,
                                         .filled_bins = draw.read(filled_bins),
                                         .atlas = draw.merge(target.atlas),
                                         .bins_across = counts.x});
  }

  [[nodiscard]] LargeRaster large_raster() const {
    if (hybrid) return LargeRaster::hardware;
    if (cutouts) return LargeRaster::cutout_parts;
    // Bins save a CPU its slow atomics. A GPU has fast ones, and would wait for the bin with the longest chain.
    const bool bins_pay = graph.device().adapter().info.type == DeviceType::cpu;
    return batch.shadows && bins_pay ? LargeRaster::bins : LargeRaster::parts;
  }

  void in_compute(const List<uint>& queue) const {
    const LargeTriangles large = large_triangle_lists(graph, name(""), target, large_raster());
    auto small = graph.compute(name("small"), shaders::visibility_raster_clusters, variant());
    small.over(queue, RasterClusters{.canvas = canvas(small),
                                     .queue = small.read(queue),
                                     .large_triangles = small.append(large.triangles),
                                     .jobs = small.append(large.jobs)});
    if (hybrid) return in_hardware(large.jobs);
    if (large_raster() == LargeRaster::bins) return in_bins(large);
    auto pass = graph.compute(name("large"), shaders::visibility_raster_large, variant());
    large.draw(pass, canvas(pass));
  }
};

}  // namespace

Canvas canvas_of(Pass& pass, const Batch& batch, const RasterTarget& target) {
  return {.views = pass.read(batch.views),
          .visibility = pass.merge(target.visibility),
          .overdraw = pass.merge(target.overdraw),
          .first_layers = pass.merge(target.first_layers),
          .layers = pass.append(target.layers),
          .layered_tiles = target.layered_tiles.filled_by(pass),
          .size = target.size,
          .atlas = pass.merge(target.atlas)};
}

LargeTriangles large_triangle_lists(Graph& graph, const std::string& prefix, const RasterTarget& target,
                                    LargeRaster raster) {
  // A large triangle's rectangle has over 64 pixels, so this is room for some overdraw of the smallest.
  const auto capacity = static_cast<uint>(std::clamp<uint64_t>(target.pixels_drawn / 64, 1 << 14, 1 << 19));
  const ListShape job_shape{
      .least_capacity = 4 * capacity, .items_per_group = jobs_per_group(raster), .vertices_per_item = 3};
  LargeTriangles large{.jobs = graph.list<uint>(prefix + "jobs", job_shape)};
  if (raster != LargeRaster::hardware)
    large.triangles = graph.list<Triangle>(prefix + "large_triangles", {.least_capacity = capacity});
  return large;
}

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
