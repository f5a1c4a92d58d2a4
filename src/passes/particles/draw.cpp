#include "passes/particles/draw.hpp"

#include "passes/common/fill.hpp"
#include "passes/particles/draw.h"
#include "passes/tiles/tiles.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

void shift_pixels(Graph& graph, const Frame& frame, const SpriteLayer& layer, const Image& depth, const Image& source,
                  const Image& target) {
  auto pass = graph.compute("distortion", shaders::particles_distort, {layer.features});
  pass.over(layer.bins.tiles, Distort{.camera = frame.camera,
                                      .layer = layer.read_by(pass),
                                      .tiles = pass.read(layer.bins.tiles),
                                      .depth = pass.read(depth),
                                      .source = pass.read(source),
                                      .target = pass.write(target)});
}

}  // namespace

void stain_surfaces(Graph& graph, const Frame& frame, const ParticleScene& scene, const Instances& instances,
                    const Visibility& visibility, const GBuffer& gbuffer, const PreExposure& pre_exposure) {
  const SpriteLayer layer =
      make_sprites(graph, frame, scene, ParticleLayer::decals, {.pre_exposure = pre_exposure, .depth = gbuffer.depth});
  if (!layer) return;
  auto pass = graph.compute("particles.decals", shaders::particles_stain, {layer.features});
  pass.over(layer.bins.tiles, StainSurfaces{.camera = frame.camera,
                                            .drawn = read_drawn_scene(pass, instances, visibility),
                                            .visibility = pass.read(visibility.pixels),
                                            .layer = layer.read_by(pass),
                                            .tiles = pass.read(layer.bins.tiles),
                                            .pre_exposure = pre_exposure.read_by(pass),
                                            .depth = pass.read(gbuffer.depth),
                                            .clean_surface = pass.read(gbuffer.surface),
                                            .clean_emission = pass.read(gbuffer.emission),
                                            .surface = pass.write(gbuffer.surface),
                                            .emission = pass.write(gbuffer.emission)});
}

void distort(Graph& graph, const Frame& frame, const ParticleScene& scene, const Image& depth,
             const PreExposure& pre_exposure, const Image& colour) {
  const SpriteLayer layer =
      make_sprites(graph, frame, scene, ParticleLayer::distortion, {.pre_exposure = pre_exposure, .depth = depth});
  if (!layer) return;
  const Image shifted = graph.image_like(colour);
  shift_pixels(graph, frame, layer, depth, colour, shifted);
  copy_tiles(graph, "distortion.copy", layer.bins.tiles, shifted, colour);
}

Image distortion_shifts(Graph& graph, const Frame& frame, const ParticleScene& scene, const Image& depth,
                        const PreExposure& pre_exposure) {
  const SpriteLayer layer =
      make_sprites(graph, frame, scene, ParticleLayer::distortion, {.pre_exposure = pre_exposure, .depth = depth});
  const Image shifts = graph.image(Format::rgba32f, depth.size);
  fill_image(graph, "distortion.clear", shifts, vec4(0, 0, 0, 1));
  if (layer) shift_pixels(graph, frame, layer, depth, {}, shifts);
  return shifts;
}

ParticleBlender::ParticleBlender(const Inputs& inputs)
    : in_(inputs), early_(make_sprites(in_.graph, in_.frame, in_.scene, ParticleLayer::early, in_.around)) {}

void ParticleBlender::draw_behind_transparent(const Image& colour) {
  blend(early_, in_.visibility.layers ? blend_behind_layers : blend_all, colour);
}

void ParticleBlender::draw_before_transparent(const Image& colour) {
  if (in_.visibility.layers) blend(early_, blend_before_layers, colour);
}

void ParticleBlender::draw_late(const Image& colour) {
  SpriteSurroundings clear_air = in_.around;
  clear_air.fog = {};
  blend(make_sprites(in_.graph, in_.frame, in_.scene, ParticleLayer::late, clear_air), blend_all, colour);
}

void ParticleBlender::blend(const SpriteLayer& layer, uint part, const Image& colour) {
  if (!layer) return;
  if (!marks_.current && in_.frame.is_temporal) {
    marks_ = in_.graph.image_history("particles.marks", Format::r8, colour.size);
    fill_image(in_.graph, "particles.clear", marks_.current, vec4(0));
  }
  const List<uint>& tiles = part == blend_before_layers ? in_.visibility.layered_tiles : layer.bins.tiles;
  auto pass = in_.graph.compute("particles.blend", shaders::particles_blend, {layer.features & ~sprites_flares, part});
  pass.over(tiles, BlendSprites{.camera = in_.frame.camera,
                                .layer = layer.read_by(pass),
                                .tiles = pass.read(tiles),
                                .pre_exposure = in_.around.pre_exposure.read_by(pass),
                                .hidden = in_.hidden.read_by(pass),
                                .first_layers = pass.read(in_.visibility.first_layers),
                                .layers = pass.read(in_.visibility.layers).items,
                                .depth = pass.read(in_.around.depth),
                                .behind = pass.read(colour),
                                .colour = pass.write(colour),
                                .marked = pass.read(marks_.current),
                                .marks = pass.write(marks_.current)});
}

}  // namespace rushlight::passes
