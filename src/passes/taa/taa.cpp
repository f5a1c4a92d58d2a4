#include "passes/taa/taa.hpp"

#include "passes/taa/taa.h"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

/// The digits of `index`, mirrored about the point.
float halton(uint index, uint base) {
  float value = 0;
  float place = 1;
  for (; index > 0; index /= base) {
    place /= static_cast<float>(base);
    value += place * static_cast<float>(index % base);
  }
  return value;
}

}  // namespace

vec2 taa_jitter(uint number, float upscale) {
  const auto period = static_cast<uint>(16 * upscale * upscale);
  const uint index = number % period + 1;
  return vec2(halton(index, 2), halton(index, 3)) - 0.5F;
}

Image temporal_anti_aliasing(Graph& graph, const Frame& frame, const Image& colour, const GBuffer& gbuffer,
                             const Image& reactive, const History<Image>& marks, const PreExposure& pre_exposure,
                             const Hidden& hidden) {
  const History<Image> history = graph.image_history("taa", colour.format, frame.output_size);
  graph.lend(history.current);
  const History<Buffer<float>> scale = graph.buffer_history<float>("taa.scale", 1);
  const Viewpoint& last = frame.last_viewpoint;
  const dvec4 last_depth_from_world(last.forward(), glm::dot(last.forward(), frame.viewpoint.eye - last.eye));
  auto pass = graph.compute(setting::upscaling_enabled(frame.settings) ? "upscaling" : "taa", shaders::taa_resolve,
                            {colour.size != frame.output_size});
  pass.over(history.current, ResolveTaa{.camera = frame.camera,
                                        .pre_exposure = pre_exposure.read_by(pass),
                                        .hidden = hidden.read_by(pass),
                                        .history_scale = pass.read(scale.previous),
                                        .target_scale = pass.write(scale.current),
                                        .last_depth_from_world = last_depth_from_world,
                                        .size = frame.output_size,
                                        .colour = pass.read(colour),
                                        .depth = pass.read(gbuffer.depth),
                                        .last_depth = pass.read(gbuffer.last_depth),
                                        .motion = pass.read(gbuffer.motion),
                                        .reactive = pass.read(reactive),
                                        .marks = pass.read(marks.current),
                                        .last_marks = pass.read(marks.previous),
                                        .history = pass.read(frame.has_past() ? history.previous : Image{}),
                                        .target = pass.write(history.current),
                                        .least_blend = 1 / static_cast<float>(frame.frames_of_history + 1),
                                        .is_wary = frame.things_jumped});
  return history.current;
}

}  // namespace rushlight::passes
