#include "passes/cover/cover.hpp"

#include "passes/cover/cover.h"
#include "shaders.hpp"

namespace rushlight::passes {

GBuffer cover_surfaces(Graph& graph, const Frame& frame, const GBuffer& bare, const Coverings& coverings,
                       const Ground& ground, const Visibility& visibility, const PreExposure& pre_exposure,
                       const Hidden& hidden) {
  if (!coverings) return bare;
  const auto& [decals, wet] = coverings;
  GBuffer covered = bare;
  // Through water a pixel shows another's surface, so the pass cannot work in place.
  if ((wet.variant & with_water) != 0) {
    covered.surface = graph.label(graph.image_like(bare.surface), {.name = "gbuffer", .look = Look::surface});
    covered.emission = graph.label(graph.image_like(bare.emission), {.name = "colour", .look = Look::colour});
    graph.label(bare.surface, {.name = "gbuffer.bare", .look = Look::surface});
    graph.label(bare.emission, {.name = "emission.bare", .look = Look::colour});
  }
  auto pass = graph.compute("cover", shaders::cover_cover, {bare.features, wet.variant, static_cast<bool>(decals)});
  pass.over(covered.surface, CoverSurfaces{.camera = frame.camera,
                                           .ground = ground.read_by(pass),
                                           .decals = decals.read_by(pass),
                                           .pre_exposure = pre_exposure.read_by(pass),
                                           .hidden = hidden.read_by(pass),
                                           .visibility = pass.read(visibility.pixels),
                                           .substrate = pass.read(bare.substrate),
                                           .bare_surface = pass.read(bare.surface),
                                           .bare_finish = pass.read(bare.finish),
                                           .bare_emission = pass.read(bare.emission),
                                           .surface = pass.write(covered.surface),
                                           .finish = pass.write(covered.finish),
                                           .emission = pass.write(covered.emission),
                                           .depth = pass.write(covered.depth),
                                           .motion = pass.write(covered.motion),
                                           .wet = wet.read_by(pass)});
  return covered;
}

}  // namespace rushlight::passes
