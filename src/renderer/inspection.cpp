// What a frame can tell besides its picture: the buffers behind it, what lies at a point, and how much it had to draw.

#include "passes/accumulate/accumulate.hpp"
#include "passes/census/census.hpp"
#include "passes/debug/debug.hpp"
#include "passes/lighting/opaque.hpp"
#include "renderer/painter.hpp"
#include "scene/settings.hpp"

namespace rushlight::renderer {

using namespace passes;
using setting::ViewMode;

Image Painter::buffer(const Surfaces& seen) const {
  const GBuffer& gbuffer = seen.gbuffer;
  const auto averaged = [&](const Image& values) {
    return frame.accumulating ? accumulate(graph, values, sample.index) : values;
  };
  const auto diffuse_light = [&](const GBuffer& surfaces) {
    const Image light = graph.image_like(surfaces.emission);
    shade_opaque(graph, frame, surfaces, prepare_lights(), seen.occlusion, pre_exposure, hidden, light);
    return light;
  };
  const auto read = [&](const Image& light) {
    return averaged(read_buffer(graph, frame, scene.instances, seen.visibility, gbuffer, seen.occlusion, light));
  };
  switch (setting::view_mode(frame.settings)) {
    case ViewMode::diffuse_light:
      return read(diffuse_light(gbuffer));
    case ViewMode::light_overlap:
    case ViewMode::cascades:
    case ViewMode::penumbra:
      return inspect_lights(graph, frame, gbuffer, prepare_lights(), setting::view_mode(frame.settings));
    case ViewMode::lux:
      return averaged(measure_picture(graph, frame, gbuffer, diffuse_light(whitened(graph, gbuffer))));
    case ViewMode::distortion:
      view.shadows = {};
      return distortion_shifts(graph, frame, scene.particles, gbuffer.depth, pre_exposure);
    case ViewMode::nits:
      return measure_picture(graph, frame, gbuffer, radiance(seen).colour);
    case ViewMode::luminance:
    case ViewMode::hue:
    case ViewMode::chroma:
      if (!sample.is_last()) return radiance(seen).colour;
      return measure_picture(graph, frame, gbuffer, develop(radiance(seen), gbuffer));
    default:
      view.shadows = {};  // They would miss what moves in this frame.
      return read(gbuffer.emission);
  }
}

void Painter::pick(const Surfaces& seen, const Image& values) const {
  view.picker.read(graph, frame, {scene.instances, seen.visibility, seen.gbuffer, pre_exposure, values});
}

void Painter::count_workload(const Surfaces& seen, const Lighting& lighting) const {
  if (!view.workload) return;
  count_pixels(graph, frame, seen.visibility, seen.gbuffer, lighting);
  count_sprites(graph, frame, scene.particles, {pre_exposure, seen.gbuffer.depth, &lighting});
}

}  // namespace rushlight::renderer
