#include "passes/visibility/visibility.hpp"

#include "passes/swarm/draw.hpp"
#include "passes/terrain/terrain.hpp"
#include "passes/visibility/raster.hpp"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

/// 1.6 GB of layers.
constexpr uint most_layers = 1 << 27;
/// Their list starts with room for one a pixel, up to this many.
constexpr uint most_starting_layers = 1 << 21;

RasterView camera_view(const Frame& frame) {
  const uvec2 size = frame.camera.size;
  RasterView view =
      raster_view(frame.viewpoint, frame.viewpoint.eye, {}, size, setting::raster_lod_error(frame.settings));
  mat4 jittered(1);
  jittered[3] = vec4(-2.0F * frame.camera.jitter / vec2(size), 0, 1);
  view.clip_from_world = jittered * view.clip_from_world;
  return view;
}

Instances with_camera_terrain(Graph& graph, const Frame& frame, const Instances& instances, const RasterView& view) {
  const Viewpoint& camera = frame.viewpoint;
  const dvec3 middle = camera.eye + camera.forward() * (frame.depths.nearest + frame.depths.farthest) / 2.0;
  TerrainViewer viewer = terrain_viewer(camera, view, setting::terrain_triangle_size(frame.settings), middle);
  viewer.trail_fineness = 2;  // A narrow rut that crosses coarser quads askew gets an edge like a saw's.
  return with_terrain(graph, "visibility", instances, {&viewer, 1}, 1);
}

RasterTarget empty_target(Graph& graph, uvec2 size, bool with_layers) {
  const uint pixel_count = size.x * size.y;
  RasterTarget target{.size = size,
                      .pixels_drawn = pixel_count,
                      .visibility = graph.label(graph.buffer<uint64_t>("visibility", pixel_count),
                                                {.look = Look::visibility, .size = size})};
  graph.zero("visibility.clear", target.visibility);
  if (with_layers) {
    target.first_layers = graph.buffer<uint>("visibility.first_layers", pixel_count);
    graph.zero("visibility.clear", target.first_layers);
    target.layers =
        graph.list<Layer>("visibility.layers", {.least_capacity = std::min(pixel_count, most_starting_layers),
                                                .most_capacity = most_layers,
                                                .items_per_group = pixel_group_width * pixel_group_height});
    target.layered_tiles = no_tiles_yet(graph, "visibility.layered_tiles", size);
  }
  return target;
}

/// Also gives the number of texels in all its levels.
std::pair<PyramidShape, uint> pyramid_shape(uvec2 view_size) {
  PyramidShape shape{.view_size = view_size};
  uint texel_count = 0;
  uvec2 size;
  do {
    size = divide_up(view_size, uvec2(1U << (shape.level_count + pyramid_base_shift)));
    shape.level_starts[shape.level_count++] = texel_count;
    texel_count += size.x * size.y;
  } while (size != uvec2(1) || shape.level_count < pyramid_tile_levels);
  return {shape, texel_count};
}

void build_pyramid(Graph& graph, const Buffer<uint64_t>& visibility, const Hidden& hidden, const Pyramid& pyramid) {
  const uvec2 tiles = divide_up(pyramid.shape.view_size, uvec2(pyramid_tile_pixels));
  auto base = graph.compute("visibility.pyramid", shaders::visibility_pyramid_base);
  base.dispatch({tiles, 1}, BuildPyramid{.visibility = base.read(visibility),
                                         .texels = base.write(pyramid.texels),
                                         .hidden = hidden.read_by(base),
                                         .shape = pyramid.shape});
  auto top = graph.compute("visibility.pyramid", shaders::visibility_pyramid_top);
  top.dispatch({1, 1, 1}, BuildPyramid{.texels = top.write(pyramid.texels), .shape = pyramid.shape});
}

void prune_layers(Graph& graph, const RasterTarget& target) {
  if (!target.layers) return;
  const Buffer<Layer> layers{target.layers, target.layers.items};
  auto pass = graph.compute("visibility.layers", shaders::visibility_prune_layers);
  pass.over(target.layered_tiles.list, PruneLayers{.tiles = pass.read(target.layered_tiles.list),
                                                   .visibility = pass.read(target.visibility),
                                                   .first_layers = pass.write(target.first_layers),
                                                   .layers = pass.write(layers),
                                                   .size = target.size});
}

}  // namespace

Visibility draw_visibility(Graph& graph, const Frame& frame, const Instances& instances, const Hidden& hidden) {
  const RasterView view = camera_view(frame);
  const Instances seen = with_camera_terrain(graph, frame, instances, view);
  const Batch batch{
      .name = "visibility", .instances = seen, .views = graph.upload(std::vector{view}), .is_camera = true};
  RasterTarget target = empty_target(graph, view.size, instances.any_blended);
  if (setting::view_mode(frame.settings) == setting::ViewMode::overdraw) {
    target.overdraw = graph.buffer<uint>("visibility.overdraw", target.pixels_drawn);
    graph.zero("visibility.clear", target.overdraw);
  }

  const auto [shape, texel_count] = pyramid_shape(view.size);
  History<Buffer<float>> depths;
  if (setting::raster_occlusion_culling(frame.settings)) depths = graph.buffer_history<float>("pyramid", texel_count);

  const Culled first = cull(graph, batch, {depths.previous, shape, frame.camera.previous_clip_from_world});
  rasterise(graph, frame.settings, batch, first.clusters, first.queues, target);

  const Pyramid pyramid{depths.current, shape, view.clip_from_world};
  if (pyramid.texels) build_pyramid(graph, target.visibility, hidden, pyramid);
  if (first.retries) {
    const Queues second = cull_retries(graph, batch, first.retries, pyramid);
    rasterise(graph, frame.settings, batch, first.clusters, second, target);
  }
  const DrawnSwarm swarm = draw_swarm(graph, frame.settings, batch, pyramid, target);
  prune_layers(graph, target);
  return {.pixels = target.visibility,
          .clusters = first.clusters,
          .terrain = seen.terrain,
          .swarm = swarm,
          .clip_from_world = view.clip_from_world,
          .first_layers = target.first_layers,
          .layers = target.layers,
          .layered_tiles = target.layered_tiles.list,
          .overdraw = target.overdraw};
}

}  // namespace rushlight::passes
