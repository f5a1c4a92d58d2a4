#include "passes/debug/debug.hpp"

#include <utility>

#include "passes/debug/debug.h"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {

static_assert(std::to_underlying(setting::ViewMode::triangles) == view_triangles);

Image read_buffer(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                  const GBuffer& gbuffer, const Occlusion& occlusion, const Image& light) {
  const uint mode = std::to_underlying(setting::view_mode(frame.settings));
  const Image values = graph.image(Format::rgba32f, gbuffer.depth.size);
  auto pass = graph.compute("debug", shaders::debug_read);
  pass.over(values, ReadBuffer{.drawn = read_drawn_scene(pass, instances, visibility),
                               .visibility = pass.read(visibility.pixels),
                               .occlusion = occlusion.read_by(pass),
                               .size = values.size,
                               .depth = pass.read(gbuffer.depth),
                               .surface = pass.read(gbuffer.surface),
                               .motion = pass.read(gbuffer.motion),
                               .light = pass.read(light),
                               .target = pass.write(values),
                               .mode = mode});
  return values;
}

Image show_buffer(Graph& graph, const Frame& frame, const Image& values) {
  const Image picture = graph.image(Format::rgba8, values.size);
  auto pass = graph.compute("debug", shaders::debug_show);
  pass.over(picture, ShowBuffer{.size = picture.size,
                                .depth_range = dvec2(frame.depths.nearest, frame.depths.farthest),
                                .values = pass.read(values),
                                .target = pass.write(picture),
                                .mode = std::to_underlying(setting::view_mode(frame.settings))});
  return picture;
}

}  // namespace rushlight::passes
