#include "passes/fog/scatter.hpp"

#include <algorithm>

#include "scene/settings.hpp"

namespace rushlight::passes {
namespace {

/// Every step of every ray looks at every beam. Further lights still shine in the froxels.
constexpr std::size_t most_beams = 8;

struct Choice {
  std::vector<KeyedLight> lights;
  std::vector<uvec2> maps;
};

bool casts_rays(const Light& light) {
  if (light.intensity < 0) return false;
  return light.type == LightType::directional ? light.casts_shadows : light.type == LightType::spot && light.god_rays;
}

/// `lighting`, with only the chosen lights.
Lighting narrowed(Graph& graph, const Frame& frame, Lighting lighting, const Choice& choice) {
  const Lighting chosen = gather_lights(graph, frame, choice.lights, {.maps_of_light = choice.maps}, lighting.ambient);
  lighting.lights = choice.lights;
  lighting.shadows.maps_of_light = choice.maps;
  lighting.directional_lights = chosen.directional_lights;
  lighting.directional_count = chosen.directional_count;
  lighting.local_lights = chosen.local_lights;
  lighting.local_count = chosen.local_count;
  lighting.cells = chosen.cells;
  lighting.grid = chosen.grid;
  return lighting;
}

}  // namespace

ScatteringData Scattering::read_by(Pass& pass) const {
  return {.lighting = lamps.read_by(pass),
          .directional_beams = pass.read(beams.directional_lights),
          .spot_beams = pass.read(beams.local_lights),
          .directional_beam_count = beams.directional_count,
          .spot_beam_count = beams.local_count,
          .albedo = to_glm(fog.albedo),
          .anisotropy = static_cast<float>(fog.anisotropy),
          .ambient = static_cast<float>(fog.ambient)};
}

Scattering gather_scattering(Graph& graph, const Frame& frame, const Fog& fog, double farthest_box,
                             const Lighting& lighting) {
  const std::size_t room_for_beams = setting::god_rays_enabled(frame.settings) ? most_beams : 0;
  Choice lamps;
  Choice beams;
  double reach = std::max(frame.depths.farthest, farthest_box);
  double spot_reach = 0;
  for (std::size_t i = 0; i < lighting.lights.size(); ++i) {
    KeyedLight scaled = lighting.lights[i];
    scaled.light.intensity *= scaled.light.fog_strength;
    if (scaled.light.intensity == 0) continue;
    const bool is_beam = casts_rays(scaled.light) && beams.lights.size() < room_for_beams;
    Choice& choice = is_beam ? beams : lamps;
    choice.lights.push_back(scaled);
    choice.maps.push_back(lighting.shadows.maps_of_light[i]);

    const double depth = depth_reached(scaled.light, frame.viewpoint);
    reach = std::max(reach, depth);
    if (is_beam) spot_reach = std::max(spot_reach, depth);
  }

  const Frame air = out_to(frame, reach);
  return {.fog = fog,
          .lamps = narrowed(graph, air, lighting, lamps),
          .beams = narrowed(graph, air, lighting, beams),
          .reach = reach,
          .spot_reach = spot_reach > 0 ? spot_reach : 1e30};
}

}  // namespace rushlight::passes
