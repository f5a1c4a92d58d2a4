// The whole frame, top to bottom. The graph drops the passes whose results nothing reads, and an effect with nothing
// to do adds none.

#include "renderer/frame.hpp"

#include "passes/accumulate/accumulate.hpp"
#include "passes/cover/cover.hpp"
#include "passes/debug/debug.hpp"
#include "passes/dof/dof.hpp"
#include "passes/fog/fog.hpp"
#include "passes/lighting/opaque.hpp"
#include "passes/motion_blur/motion_blur.hpp"
#include "passes/ssr/ssr.hpp"
#include "passes/taa/taa.hpp"
#include "renderer/painter.hpp"
#include "scene/settings.hpp"

namespace rushlight::renderer {

using namespace passes;
using setting::ViewMode;

Image draw_frame(Graph& graph, const Frame& frame, const Snapshot& scene, ViewResources& view, Sample sample,
                 Output output) {
  const bool shows_buffer = setting::view_mode(frame.settings) != ViewMode::colour;
  const bool displayed = output != Output::linear && sample.is_last();
  const bool pre_exposed = displayed && !shows_buffer && !frame.accumulating;
  const Painter painter{.graph = graph,
                        .frame = frame,
                        .scene = scene,
                        .view = view,
                        .sample = sample,
                        .output = output,
                        .hidden = upload_hidden(graph, view.overlay.hidden_cells(), frame.output_size),
                        .pre_exposure = pre_exposed ? guess_exposure(graph, frame) : no_pre_exposure(graph)};

  const Surfaces seen = painter.find_surfaces();
  if (shows_buffer) {
    const Image values = painter.buffer(seen);
    painter.pick(seen, values);
    return displayed ? show_buffer(graph, frame, values) : values;
  }
  const Resolved resolved = painter.radiance(seen);
  painter.pick(seen, resolved.colour);
  if (!displayed) return resolved.colour;
  const Image picture = painter.develop(resolved, seen.gbuffer);
  view.overlay.draw(graph, frame, picture);
  return picture;
}

Surfaces Painter::find_surfaces() const {
  const Visibility visibility = draw_visibility(graph, frame, scene.instances, hidden);
  const TerrainPaint paint = view.pages.for_frame(graph, frame, scene.instances, visibility, hidden);
  const ObjectDecals own_decals = upload_object_decals(graph, frame, *scene.decals, scene.rest_parts);
  const Coverings coverings{
      .decals = bin_scene_decals(graph, frame, *scene.decals, scene.footprints),
      .wet = prepare_water(graph, frame, scene.water, scene.instances, scene.casters, view.shelter)};
  const GBuffer bare = resolve_materials(graph, frame, scene.instances, visibility, paint, own_decals,
                                         static_cast<bool>(coverings), pre_exposure, hidden);
  const GBuffer gbuffer =
      cover_surfaces(graph, frame, bare, coverings, scene.instances.ground, visibility, pre_exposure, hidden);
  stain_surfaces(graph, frame, scene.particles, scene.instances, visibility, gbuffer, pre_exposure);
  Occlusion occlusion = ambient_occlusion(graph, frame, gbuffer);
  occlusion.halo = player_occlusion(graph, frame, scene.players, scene.instances, visibility, gbuffer);
  return {visibility, gbuffer, occlusion};
}

Lighting Painter::prepare_lights() const {
  const std::vector<KeyedLight> lights = allowed_by(frame.settings, lights_in_view(scene.lights, frame.viewpoint));
  Shadows shadows = draw_shadows(graph, frame, scene.instances, lights, scene.casters, view.shadows);
  Lighting lighting = gather_lights(graph, frame, lights, std::move(shadows), scene.ambient);
  lighting.probes = view.probes.for_frame(graph, frame, {scene.instances, scene.casters.bounds, scene.ambient});
  return lighting;
}

Resolved Painter::radiance(const Surfaces& seen) const {
  const GBuffer& gbuffer = seen.gbuffer;
  const Lighting lighting = prepare_lights();
  count_workload(seen, lighting);
  const Image colour = light_surfaces(seen, lighting);
  const FogVolume fog = add_air({frame, pre_exposure, hidden, gbuffer.depth, colour}, lighting);

  const SpriteSurroundings surroundings{pre_exposure, gbuffer.depth, &lighting, fog};
  ParticleBlender particles({graph, frame, scene.particles, seen.visibility, hidden, surroundings});
  particles.draw_behind_transparent(colour);
  const Image reactive = blend_transparent(graph, frame, scene.instances, seen.visibility, lighting, fog, pre_exposure,
                                           hidden, gbuffer.depth, colour);
  particles.draw_before_transparent(colour);
  distort(graph, frame, scene.particles, gbuffer.depth, pre_exposure, colour);

  const DofInputs lens{frame, gbuffer, pre_exposure, hidden, particles.marks().current, output == Output::linear};
  depth_of_field(graph, lens, colour);
  particles.draw_late(colour);
  return anti_alias(colour, reactive, gbuffer, particles.marks());
}

Image Painter::light_surfaces(const Surfaces& seen, const Lighting& lighting) const {
  const GBuffer& gbuffer = seen.gbuffer;
  const Image fallback = reflection_fallback(graph, frame, gbuffer, scene.least_roughness);
  const Image lit = shade_opaque(graph, frame, gbuffer, lighting, seen.occlusion, pre_exposure, hidden, {}, fallback);
  view.sky.draw_background(graph, {frame, pre_exposure, hidden, gbuffer.depth, lit});
  reflect_screen(graph, frame, gbuffer, pre_exposure, scene.ambient.brdf_table, fallback, lit);
  return lit;
}

FogVolume Painter::add_air(const Painting& painting, const Lighting& lighting) const {
  view.sky.draw_air(graph, painting);
  return draw_fog(graph, frame, scene.fog, {scene.instances.ground, scene.water.body, scene.instances.air}, lighting,
                  {pre_exposure, hidden, painting.depth, painting.colour}, view.fog);
}

Resolved Painter::anti_alias(Image colour, const Image& reactive, const GBuffer& gbuffer,
                             const History<Image>& particle_marks) const {
  if (frame.accumulating) return add_sample(colour);
  if (frame.is_temporal) {
    colour = temporal_anti_aliasing(graph, frame, colour, gbuffer, reactive, particle_marks, pre_exposure, hidden);
  }
  return {.colour = motion_blur(graph, frame, colour, gbuffer, hidden)};
}

Resolved Painter::add_sample(const Image& colour) const {
  const Image mean = accumulate(graph, colour, sample.index);
  // A highlight that moves while the shutter is open leaves a streak, which only the plain mean keeps bright.
  if (output != Output::display || sample.is_later) return {.colour = mean};
  const Buffer<float> exposure = sample_exposure(graph, frame, colour, pre_exposure, hidden);
  return {.colour = mean, .to_show = soften_highlights(graph, colour, sample.index, mean, exposure)};
}

Image Painter::develop(const Resolved& resolved, const GBuffer& gbuffer) const {
  const auto& [colour, to_show] = resolved;
  const Buffer<float> exposure = measure_exposure(graph, frame, colour, pre_exposure, hidden);
  const Bloom glow = bloom(graph, frame, colour, gbuffer, scene.bloom_varies, pre_exposure, exposure, hidden);
  light_lens_dirt(graph, frame, glow, view.lens_dirt.dirt());
  return grade(graph, frame, to_show, pre_exposure, exposure, glow, view.colour_table, hidden);
}

}  // namespace rushlight::renderer
