#include "passes/transparency/transparency.hpp"

#include <algorithm>
#include <ranges>

#include "passes/common/fill.hpp"
#include "passes/material/features.hpp"
#include "passes/tiles/tiles.hpp"
#include "passes/transparency/transparency.h"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

struct OpaquePicture {
  Hidden hidden;
  Image colour;
  Image depth;

  Backdrop read_by(Pass& pass) const {
    return {
        .hidden = hidden.read_by(pass), .size = colour.size, .colour = pass.read(colour), .depth = pass.read(depth)};
  }
};

/// From half size down to where the picture is two texels high.
std::vector<Image> halved_levels(Graph& graph, const OpaquePicture& picture) {
  std::vector<Image> levels;
  for (uvec2 size = picture.colour.size; levels.size() < most_backdrop_levels && size.y > 2;) {
    size = divide_up(size, uvec2(2));
    levels.push_back(graph.image(Format::rgba32f, size));
  }
  Image source{};
  for (const auto targets : std::views::chunk(levels, backdrop_levels_in_pass)) {
    auto pass = graph.compute("transparency.backdrop", shaders::transparency_halve);
    HalveBackdrop parameters{.backdrop = picture.read_by(pass),
                             .source_size = source ? source.size : picture.colour.size,
                             .source = pass.read(source)};
    std::ranges::transform(targets, std::begin(parameters.targets),
                           [&](const Image& each) { return pass.write(each); });
    pass.dispatch({divide_up(targets.front().size, uvec2(backdrop_tile_side)), 1}, parameters);
    source = targets.back();
  }
  return levels;
}

/// Neither the terrain nor the swarm is ever a layer, so the shader is spared their code.
DrawnScene read_layered_scene(Pass& pass, Instances instances, Visibility visibility) {
  instances.vertex_features &= ~vertex_terrain;
  visibility.swarm = {};
  return read_drawn_scene(pass, instances, visibility);
}

}  // namespace

Image blend_transparent(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                        const Lighting& lighting, const FogVolume& fog, const PreExposure& pre_exposure,
                        const Hidden& hidden, const Image& depth, const Image& colour) {
  if (!visibility.layers) return {};
  const uint features = enabled_features(frame.settings, instances.blended_features);
  const OpaquePicture picture{.hidden = hidden, .colour = colour, .depth = depth};
  const std::vector<Image> levels =
      (features & feature_frosting) != 0 ? halved_levels(graph, picture) : std::vector<Image>{};
  const bool reads_other_pixels = (features & (feature_bending | feature_frosting)) != 0;
  const Image blended = reads_other_pixels ? graph.image_like(colour) : colour;
  const Image reactive = graph.label(graph.image(Format::r8, colour.size), {.name = "reactive"});
  fill_image(graph, "transparency.clear", reactive, vec4(0));

  auto pass = graph.compute("transparency", shaders::transparency_blend,
                            {features, lighting.features, lighting.probes.variant()});
  BlendLayers parameters{.camera = frame.camera,
                         .drawn = read_layered_scene(pass, instances, visibility),
                         .lighting = lighting.read_by(pass),
                         .pre_exposure = pre_exposure.read_by(pass),
                         .fog = fog.read_by(pass),
                         .backdrop = picture.read_by(pass),
                         .tiles = pass.read(visibility.layered_tiles),
                         .first_layers = pass.read(visibility.first_layers),
                         .layers = pass.read(visibility.layers).items,
                         .level_count = static_cast<uint>(levels.size()),
                         .colour = pass.write(blended),
                         .reactive = pass.write(reactive)};
  std::ranges::transform(levels, std::begin(parameters.levels), [&](const Image& level) { return pass.read(level); });
  pass.over(visibility.layered_tiles, parameters);
  if (reads_other_pixels) copy_tiles(graph, "transparency.copy", visibility.layered_tiles, blended, colour);
  return reactive;
}

}  // namespace rushlight::passes
