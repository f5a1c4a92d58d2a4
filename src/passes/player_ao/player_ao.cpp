#include "passes/player_ao/player_ao.hpp"

#include "passes/player_ao/player_ao.h"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

/// Grows `seen`, whose x and y run from -1 to 1 across the picture, to take in a sphere.
void include_sphere(Box& seen, const Viewpoint& viewpoint, dvec3 centre, double radius) {
  const dmat4 clip_from_sphere = viewpoint.clip_from(centre);
  for (int corner = 0; corner < 8; ++corner) {
    const dvec3 signs = dvec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0 - 1.0;
    const dvec4 clip = clip_from_sphere * dvec4(viewpoint.axes * signs * radius, 1);
    if (clip.w > 0) {
      seen.include(glm::clamp(dvec3(clip) / clip.w, -1.0, 1.0));
    } else {
      seen.include(Box{.min = dvec3(-1), .max = dvec3(1)});
    }
  }
}

}  // namespace

Halo player_occlusion(Graph& graph, const Frame& frame, std::span<const Player> players, const Instances& instances,
                      const Visibility& visibility, const GBuffer& gbuffer) {
  const float strength = setting::player_ao_strength(frame.settings);
  if (!setting::player_ao_enabled(frame.settings) || strength == 0) return {};

  std::vector<vec4> halos;
  Box seen;
  for (const Player& player : players) {
    constexpr double least_radius = 1e-12;  // Metres.
    const double radius = player.height * setting::player_ao_radius(frame.settings);
    if (radius < least_radius || !frame.viewpoint.sees(player.feet, radius)) continue;
    halos.emplace_back(player.feet - frame.viewpoint.eye, 1 / radius);
    include_sphere(seen, frame.viewpoint, player.feet, radius);
  }
  if (halos.empty()) return {};

  // Two more pixels each way cover rounding and jitter.
  const auto pixel_at = [&](dvec2 place) { return ivec2((place * 0.5 + 0.5) * dvec2(frame.camera.size)); };
  const ivec2 first = glm::max(pixel_at(seen.min) - 2, 0);
  const ivec2 end = glm::min(pixel_at(seen.max) + 2, ivec2(frame.camera.size));
  const Halo halo{.image = graph.image(Format::r8, frame.camera.size), .origin = first, .size = end - first};
  const Buffer<vec4> uploaded = graph.upload(halos);
  auto pass = graph.compute("player_ao", shaders::player_ao_draw);
  pass.over(halo.size, DrawHalos{.camera = frame.camera,
                                 .drawn = read_drawn_scene(pass, instances, visibility),
                                 .visibility = pass.read(visibility.pixels),
                                 .halos = pass.read(uploaded),
                                 .halo_count = static_cast<uint>(halos.size()),
                                 .strength = strength,
                                 .origin = halo.origin,
                                 .size = halo.size,
                                 .depth = pass.read(gbuffer.depth),
                                 .target = pass.write(halo.image)});
  return halo;
}

}  // namespace rushlight::passes
