#include "passes/material/material.hpp"

#include "shaders.hpp"

namespace rushlight::passes {

DrawnScene read_drawn_scene(Pass& pass, const Instances& instances, const Visibility& visibility) {
  return {.clip_from_world = visibility.clip_from_world,
          .scene = instances.read_by(pass),
          .clusters = pass.read(visibility.clusters)};
}

GBuffer resolve_materials(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                          const PreExposure& pre_exposure, const Hidden& hidden) {
  const uvec2 size = frame.camera.size;
  const GBuffer gbuffer{.depth = graph.image(Format::r32f, size),
                        .surface = graph.image(Format::rgba32u, size),
                        .motion = graph.image(Format::rg16f, size),
                        .emission = graph.image(pre_exposure.format, size)};
  auto pass = graph.compute("material", shaders::material_resolve);
  pass.over(size, ResolveMaterials{.camera = frame.camera,
                                   .drawn = read_drawn_scene(pass, instances, visibility),
                                   .pre_exposure = pre_exposure.read_by(pass),
                                   .hidden = hidden.read_by(pass),
                                   .visibility = pass.read(visibility.pixels),
                                   .depth = pass.write(gbuffer.depth),
                                   .surface = pass.write(gbuffer.surface),
                                   .motion = pass.write(gbuffer.motion),
                                   .emission = pass.write(gbuffer.emission)});
  return gbuffer;
}

}  // namespace rushlight::passes
