#include "passes/subsurface/subsurface.hpp"

#include "passes/subsurface/subsurface.h"
#include "shaders.hpp"

namespace rushlight::passes {

void scatter_under_skin(Graph& graph, const Frame& frame, const GBuffer& gbuffer, const PreExposure& pre_exposure,
                        const Image& skin_light, const Image& colour) {
  if (!skin_light) return;
  const auto blur = [&](const Image& light, const Image& added_to, const Image& target) {
    auto pass = graph.compute("subsurface", shaders::subsurface_blur);
    pass.over(gbuffer.skin_tiles.list, ScatterLight{.camera = frame.camera,
                                                    .pre_exposure = pre_exposure.read_by(pass),
                                                    .tiles = pass.read(gbuffer.skin_tiles.list),
                                                    .depth = pass.read(gbuffer.depth),
                                                    .surface = pass.read(gbuffer.surface),
                                                    .finish = pass.read(gbuffer.finish),
                                                    .light = pass.read(light),
                                                    .colour = pass.read(added_to),
                                                    .target = pass.write(target)});
  };
  const Image across = graph.image_like(skin_light);
  blur(skin_light, {}, across);
  blur(across, colour, colour);
}

}  // namespace rushlight::passes
