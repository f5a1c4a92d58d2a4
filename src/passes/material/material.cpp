#include "passes/material/material.hpp"

#include "passes/material/features.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

constexpr uint opaque_features = feature_clearcoat | feature_sheen | feature_skin | feature_hair | feature_foliage;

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

  void resolve_all() const {
    const Tiles ornate = tiles_if(ornate_flags() != 0 || gbuffer.features != 0, "material.ornate_tiles");
    const Tiles terrain = tiles_if((instances.vertex_features & vertex_terrain) != 0, "material.terrain_tiles");
    const Tiles swarm = tiles_if(static_cast<bool>(visibility.swarm.animals), "material.swarm_tiles");
    Pass pass = begin("material", kind_plain, 0);
    ResolveMaterials plain = parameters(pass, instances.vertex_features & vertex_quads);
    plain.ornate_tiles = ornate.filled_by(pass);
    plain.terrain_tiles = terrain.filled_by(pass);
    plain.swarm_tiles = swarm.filled_by(pass);
    pass.over(gbuffer.depth, plain);

    if (ornate.list) {
      const uint vertex_features = instances.vertex_features & ~vertex_terrain;
      resolve_listed(begin("material.ornate", kind_ornate, gbuffer.features), vertex_features, ornate);
    }
    if (swarm.list) {
      const uint features = gbuffer.features & visibility.swarm.animals.species->features;
      resolve_listed(begin("material.swarm", kind_swarm, features), vertex_swarm, swarm);
    }
    if (terrain.list) resolve_listed(begin("material.terrain", kind_terrain, 0), vertex_terrain, terrain);
  }

  [[nodiscard]] uint ornate_flags() const {
    const auto flag_for = [&](uint feature, uint flag) {
      return (instances.vertex_features & feature) != 0 ? flag : 0;
    };
    return flag_for(vertex_wind, instance_sways) | flag_for(vertex_fur, instance_furry) |
           (instances.any_remapped ? instance_remapped : 0);
  }

  [[nodiscard]] Tiles tiles_if(bool is_needed, const std::string& name) const {
    return is_needed ? no_tiles_yet(graph, name, gbuffer.depth.size) : Tiles{};
  }

  [[nodiscard]] Pass begin(const std::string& name, uint kind, uint features) const {
    return graph.compute(name, shaders::material_resolve,
                         {features, static_cast<bool>(decals), static_cast<bool>(gbuffer.substrate), kind});
  }

  void resolve_listed(Pass pass, uint vertex_features, const Tiles& tiles) const {
    ResolveMaterials listed = parameters(pass, vertex_features);
    listed.tiles = pass.read(tiles.list);
    pass.over(tiles.list, listed);
  }

  ResolveMaterials parameters(Pass& pass, uint vertex_features) const {
    const DrawnScene drawn = read_drawn_scene(pass, instances, visibility);
    pass.specialise(vertex_features_id, vertex_features);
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
            .substrate = pass.merge(gbuffer.substrate),
            .ornate_flags = ornate_flags(),
            .ornate_features = gbuffer.features};
  }
};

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
  const uint features = enabled_features(frame.settings, instances.features) & opaque_features;
  const GBuffer gbuffer = empty_gbuffer(graph, frame, features, keeps_substrate, pre_exposure.format);
  Resolver{graph, frame, instances, visibility, paint, decals, pre_exposure, hidden, gbuffer}.resolve_all();
  return gbuffer;
}

}  // namespace rushlight::passes
