#include "passes/material/material.hpp"

#include "passes/material/features.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

constexpr uint opaque_features = feature_clearcoat | feature_sheen | feature_skin | feature_hair | feature_foliage;

Tiles no_tiles_yet(Graph& graph, const std::string& name, uvec2 picture_size) {
  const uvec2 counts = divide_up(picture_size, uvec2(pixel_group_width, pixel_group_height));
  const uint count = counts.x * counts.y;
  const Buffer<uint> listed = graph.buffer<uint>(name + ".listed", count);
  graph.zero("material.clear", listed);
  return {.listed = listed, .list = graph.list<uint>(name, {.least_capacity = count})};
}

}  // namespace

DrawnScene read_drawn_scene(Pass& pass, const Instances& instances, const Visibility& visibility) {
  Instances drawn = instances;
  if (visibility.swarm.animals) drawn.vertex_features |= vertex_swarm;
  SceneData scene = drawn.read_by(pass);
  scene.terrain = pass.read(visibility.terrain);
  return {.clip_from_world = visibility.clip_from_world,
          .scene = scene,
          .clusters = pass.read(visibility.clusters),
          .swarm = visibility.swarm.read_by(pass)};
}

GBuffer resolve_materials(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                          const TerrainPaint& paint, const ObjectDecals& decals, bool keeps_substrate,
                          const PreExposure& pre_exposure, const Hidden& hidden) {
  const uvec2 size = frame.camera.size;
  const uint features = enabled_features(frame.settings, instances.features) & opaque_features;
  const Tiles finish_tiles = features != 0 ? no_tiles_yet(graph, "material.finish_tiles", size) : Tiles{};
  const Tiles skin_tiles = (features & feature_skin) != 0 ? no_tiles_yet(graph, "material.skin_tiles", size) : Tiles{};
  const History<Image> depth = frame.is_temporal
                                   ? graph.image_history("depth", Format::r32f, size)
                                   : History<Image>{.previous = {}, .current = graph.image(Format::r32f, size)};
  const GBuffer gbuffer{.depth = depth.current,
                        .surface = graph.image(Format::rgba32u, size),
                        .motion = graph.image(Format::rg16f, size),
                        .emission = graph.image(pre_exposure.format, size),
                        .substrate = keeps_substrate ? graph.image(Format::r32u, size) : Image{},
                        .features = features,
                        .finish = features != 0 ? graph.image(Format::rgba32u, size) : Image{},
                        .finish_tiles = finish_tiles,
                        .skin_tiles = skin_tiles,
                        .last_depth = depth.previous};
  graph.label(gbuffer.depth, {.name = "depth", .look = Look::depth});
  graph.label(gbuffer.surface, {.name = "gbuffer", .look = Look::surface});
  graph.label(gbuffer.motion, {.name = "motion", .look = Look::motion});
  graph.label(gbuffer.emission, {.name = "colour", .look = Look::colour});
  graph.label(gbuffer.substrate, {.name = "gbuffer.substrate"});
  graph.label(gbuffer.finish, {.name = "gbuffer.finish"});
  auto pass =
      graph.compute("material", shaders::material_resolve, {features, static_cast<bool>(decals), keeps_substrate});
  pass.over(size, ResolveMaterials{.camera = frame.camera,
                                   .drawn = read_drawn_scene(pass, instances, visibility),
                                   .ground = instances.ground.read_by(pass),
                                   .paint = paint.read_by(pass),
                                   .decals = decals.read_by(pass),
                                   .pre_exposure = pre_exposure.read_by(pass),
                                   .hidden = hidden.read_by(pass),
                                   .visibility = pass.read(visibility.pixels),
                                   .finish_tiles = finish_tiles.filled_by(pass),
                                   .skin_tiles = skin_tiles.filled_by(pass),
                                   .finish = pass.write(gbuffer.finish),
                                   .depth = pass.write(gbuffer.depth),
                                   .surface = pass.write(gbuffer.surface),
                                   .motion = pass.write(gbuffer.motion),
                                   .emission = pass.write(gbuffer.emission),
                                   .substrate = pass.write(gbuffer.substrate)});
  return gbuffer;
}

}  // namespace rushlight::passes
