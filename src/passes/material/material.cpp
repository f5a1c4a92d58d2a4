#include "passes/material/material.hpp"

#include "passes/material/features.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

constexpr uint opaque_features = feature_clearcoat | feature_sheen | feature_skin | feature_hair | feature_foliage;

uint vertex_features_of(const Instances& instances, const Visibility& visibility) {
  return instances.vertex_features | (visibility.swarm.animals ? vertex_swarm : 0);
}

GBuffer empty_gbuffer(Graph& graph, const Frame& frame, uint features, bool keeps_substrate, Format colour_format) {
  const uvec2 size = frame.camera.size;
  const History<Image> depth = frame.is_temporal
                                   ? graph.image_history("depth", Format::r32f, size)
                                   : History<Image>{.previous = {}, .current = graph.image(Format::r32f, size)};
  GBuffer gbuffer{
      .depth = graph.label(depth.current, {.name = "depth", .look = Look::depth}),
      .surface = graph.label(graph.image(Format::rgba32u, size), {.name = "gbuffer", .look = Look::surface}),
      .motion = graph.label(graph.image(Format::rg16f, size), {.name = "motion", .look = Look::motion}),
      .emission = graph.label(graph.image(colour_format, size), {.name = "colour", .look = Look::colour}),
      .features = features,
      .last_depth = depth.previous};
  if (keeps_substrate) gbuffer.substrate = graph.label(graph.image(Format::r32u, size), {.name = "gbuffer.substrate"});
  if (features == 0) return gbuffer;
  gbuffer.finish = graph.label(graph.image(Format::rgba32u, size), {.name = "gbuffer.finish"});
  gbuffer.finish_tiles = no_tiles_yet(graph, "material.finish_tiles", size);
  if ((features & feature_skin) != 0) gbuffer.skin_tiles = no_tiles_yet(graph, "material.skin_tiles", size);
  return gbuffer;
}

/// The variants of the material pass. Each writes pixels of its own, so they merge.
struct Resolver {
  Graph& graph;
  const Frame& frame;
  const Instances& instances;
  const Visibility& visibility;
  const TerrainPaint& paint;
  const ObjectDecals& decals;
  const PreExposure& pre_exposure;
  const Hidden& hidden;
  const GBuffer& gbuffer;
  uint scene_features = vertex_features_of(instances, visibility);

  void resolve_all() const {
    const Tiles terrain = tiles_for(kind_terrain, "material.terrain_tiles");
    const Tiles swarm = tiles_for(kind_swarm, "material.swarm_tiles");
    const Tiles restless = tiles_for(kind_restless, "material.restless_tiles");
    Pass pass = begin("material");
    ResolveMaterials plain = parameters(pass, vertex_quads);
    plain.terrain_tiles = terrain.filled_by(pass);
    plain.swarm_tiles = swarm.filled_by(pass);
    plain.restless_tiles = restless.filled_by(pass);
    pass.over(gbuffer.depth, plain);

    resolve_listed("material.restless", kind_restless | vertex_quads, restless);
    resolve_listed("material.swarm", kind_swarm, swarm);
    resolve_listed("material.terrain", kind_terrain, terrain);
  }

  [[nodiscard]] Tiles tiles_for(uint kind, const std::string& name) const {
    return (scene_features & kind) != 0 ? no_tiles_yet(graph, name, gbuffer.depth.size) : Tiles{};
  }

  void resolve_listed(const std::string& name, uint vertex_features, const Tiles& tiles) const {
    if (!tiles.list) return;
    Pass pass = begin(name);
    ResolveMaterials listed = parameters(pass, vertex_features);
    listed.tiles = pass.read(tiles.list);
    pass.over(tiles.list, listed);
  }

  [[nodiscard]] Pass begin(const std::string& name) const {
    return graph.compute(
        name, shaders::material_resolve,
        {gbuffer.features, static_cast<bool>(decals), static_cast<bool>(gbuffer.substrate), scene_features});
  }

  ResolveMaterials parameters(Pass& pass, uint vertex_features) const {
    const DrawnScene drawn = read_drawn_scene(pass, instances, visibility);
    pass.specialise(vertex_features_id, vertex_features & scene_features);
    return {.camera = frame.camera,
            .drawn = drawn,
            .ground = instances.ground.read_by(pass),
            .paint = paint.read_by(pass),
            .decals = decals.read_by(pass),
            .pre_exposure = pre_exposure.read_by(pass),
            .hidden = hidden.read_by(pass),
            .visibility = pass.read(visibility.pixels),
            .finish_tiles = gbuffer.finish_tiles.filled_by(pass),
            .skin_tiles = gbuffer.skin_tiles.filled_by(pass),
            .finish = pass.merge(gbuffer.finish),
            .depth = pass.merge(gbuffer.depth),
            .surface = pass.merge(gbuffer.surface),
            .motion = pass.merge(gbuffer.motion),
            .emission = pass.merge(gbuffer.emission),
            .substrate = pass.merge(gbuffer.substrate)};
  }
};

}  // namespace

DrawnScene read_drawn_scene(Pass& pass, const Instances& instances, const Visibility& visibility) {
  Instances drawn = instances;
  drawn.vertex_features = vertex_features_of(instances, visibility);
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
  const uint features = enabled_features(frame.settings, instances.features) & opaque_features;
  const GBuffer gbuffer = empty_gbuffer(graph, frame, features, keeps_substrate, pre_exposure.format);
  Resolver{graph, frame, instances, visibility, paint, decals, pre_exposure, hidden, gbuffer}.resolve_all();
  return gbuffer;
}

}  // namespace rushlight::passes
