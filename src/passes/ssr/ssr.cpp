#include "passes/ssr/ssr.hpp"

#include "passes/ssr/ssr.h"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

/// Half-size images.
struct Reflections {
  Image radiance;
  Image guide;  ///< See guide.glsl.
};

/// Of the pyramid's first level, with room for whole cells of its last.
uvec2 base_size_for(uvec2 size) {
  return round_up(size, uvec2(1 << ssr_top_level));
}

Image build_bounds(Graph& graph, const Frame& frame, const Image& depth, uvec2 size) {
  const uvec2 base_size = base_size_for(size);
  const Image bounds = graph.image(Format::rg32f, {base_size.x + base_size.x / 2, base_size.y});
  for (const uint level : {0U, ssr_tile_levels}) {
    const uvec2 level_size = divide_up(size, uvec2(1 << level));
    auto pass = graph.compute("ssr.bounds", shaders::ssr_bounds);
    pass.dispatch({divide_up(level_size, uvec2(ssr_tile_side)), 1},
                  SsrBounds{.camera = frame.camera,
                            .source = pass.read(level == 0 ? depth : bounds),
                            .target = pass.write(bounds),
                            .size = level_size,
                            .base_size = base_size,
                            .first_level = level});
  }
  return bounds;
}

Reflections trace(Graph& graph, const Frame& frame, const GBuffer& gbuffer, const Image& colour) {
  const uvec2 size = divide_up(colour.size, uvec2(2));
  const Image bounds = build_bounds(graph, frame, gbuffer.depth, size);
  const Reflections traced{.radiance = graph.image(colour.format, size),
                           .guide = graph.label(graph.image(Format::rgba16f, size), {.name = "ssr.guide"})};
  auto pass = graph.compute("ssr.trace", shaders::ssr_trace);
  pass.over(size, SsrTrace{.camera = frame.camera,
                           .depth = pass.read(gbuffer.depth),
                           .surface = pass.read(gbuffer.surface),
                           .colour = pass.read(colour),
                           .bounds = pass.read(bounds),
                           .reflections = pass.write(traced.radiance),
                           .guide = pass.write(traced.guide),
                           .size = size,
                           .base_size = base_size_for(size),
                           .most_steps = setting::ssr_steps(frame.settings),
                           .max_roughness = setting::ssr_max_roughness(frame.settings),
                           .scene_depth = static_cast<float>(frame.depths.farthest - frame.depths.nearest)});
  return traced;
}

Reflections blend_with_history(Graph& graph, const Frame& frame, const Reflections& now, const Image& motion,
                               const PreExposure& pre_exposure) {
  const History<Image> history = graph.image_history("ssr", now.radiance.format, now.radiance.size);
  const History<Buffer<float>> scale = graph.buffer_history<float>("ssr.scale", 1);
  auto pass = graph.compute("ssr.filter", shaders::ssr_temporal);
  pass.over(now.radiance, SsrTemporal{.pre_exposure = pre_exposure.read_by(pass),
                                      .history_scale = pass.read(scale.previous),
                                      .target_scale = pass.write(scale.current),
                                      .source = pass.read(now.radiance),
                                      .guide = pass.read(now.guide),
                                      .motion = pass.read(motion),
                                      .history = pass.read(frame.light_has_past() ? history.previous : Image{}),
                                      .size = now.radiance.size,
                                      .target = pass.write(history.current)});
  return {history.current, now.guide};
}

Reflections blur(Graph& graph, const Reflections& noisy, ivec2 direction) {
  const Image smooth = graph.image_like(noisy.radiance);
  auto pass = graph.compute("ssr.filter", shaders::ssr_blur);
  pass.over(smooth, SsrBlur{.source = pass.read(noisy.radiance),
                            .guide = pass.read(noisy.guide),
                            .size = smooth.size,
                            .direction = direction,
                            .target = pass.write(smooth)});
  return {smooth, noisy.guide};
}

}  // namespace

float untraced_roughness(const Settings& settings) {
  return metal_roughness_factor * setting::ssr_max_roughness(settings);
}

Image reflection_fallback(Graph& graph, const Frame& frame, const GBuffer& gbuffer, float least_roughness) {
  const bool traces = setting::ssr_enabled(frame.settings) && least_roughness < untraced_roughness(frame.settings);
  return traces ? graph.label(graph.image_like(gbuffer.emission), {.name = "ssr.fallback"}) : Image{};
}

void reflect_screen(Graph& graph, const Frame& frame, const GBuffer& gbuffer, const PreExposure& pre_exposure,
                    Texture brdf_table, const Image& fallback, const Image& colour) {
  if (!fallback) return;
  Reflections reflections = trace(graph, frame, gbuffer, colour);
  if (!frame.accumulating) reflections = blend_with_history(graph, frame, reflections, gbuffer.motion, pre_exposure);
  reflections = blur(graph, blur(graph, reflections, {1, 0}), {0, 1});

  auto pass = graph.compute("ssr.composite", shaders::ssr_composite);
  pass.over(colour, SsrComposite{.camera = frame.camera,
                                 .depth = pass.read(gbuffer.depth),
                                 .surface = pass.read(gbuffer.surface),
                                 .reflections = pass.read(reflections.radiance),
                                 .guide = pass.read(reflections.guide),
                                 .fallback = pass.read(fallback),
                                 .brdf_table = brdf_table,
                                 .lit = pass.read(colour),
                                 .colour = pass.write(colour),
                                 .size = reflections.radiance.size,
                                 .max_roughness = setting::ssr_max_roughness(frame.settings),
                                 .largest = pre_exposure.largest()});
}

}  // namespace rushlight::passes
