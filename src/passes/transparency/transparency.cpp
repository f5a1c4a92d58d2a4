#include "passes/transparency/transparency.hpp"

#include "passes/transparency/transparency.h"
#include "shaders.hpp"

namespace rushlight::passes {

Image blend_transparent(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                        const Lighting& lighting, const PreExposure& pre_exposure, const Hidden& hidden,
                        const Image& colour) {
  if (!visibility.layers) return {};
  const Image reactive = graph.image(Format::r8, colour.size);
  auto pass =
      graph.compute("transparency", shaders::transparency_blend, {0, lighting.features, lighting.probes.variant()});
  pass.over(colour, BlendLayers{.camera = frame.camera,
                                .drawn = read_drawn_scene(pass, instances, visibility),
                                .lighting = lighting.read_by(pass),
                                .pre_exposure = pre_exposure.read_by(pass),
                                .hidden = hidden.read_by(pass),
                                .visibility = pass.read(visibility.pixels),
                                .first_layers = pass.read(visibility.first_layers),
                                .layers = pass.read(visibility.layers).items,
                                .behind = pass.read(colour),
                                .colour = pass.write(colour),
                                .reactive = pass.write(reactive)});
  return reactive;
}

}  // namespace rushlight::passes
