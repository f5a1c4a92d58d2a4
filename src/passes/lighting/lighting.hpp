#pragma once

#include <span>

#include "passes/clouds/shadow.hpp"
#include "passes/lighting/lighting.h"
#include "passes/probes/probes.hpp"
#include "passes/shadows/shadows.hpp"
#include "passes/ssao/ssao.hpp"

namespace rushlight::passes {

/// The lights that can reach something in view.
std::vector<KeyedLight> lights_in_view(std::span<const KeyedLight> lights, const Viewpoint& camera);

/// The same lights, without what the settings turn off.
std::vector<KeyedLight> allowed_by(const Settings& settings, std::vector<KeyedLight> lights);

/// What lights a scene besides its lights, and what shades it besides its objects.
struct Ambient {
  EnvironmentData environment{};
  Texture brdf_table{};
  CloudShadow clouds{};
};

struct Lighting {
  std::vector<KeyedLight> lights;  ///< In the order of `shadows.maps_of_light`.
  Buffer<LightData> directional_lights;
  uint directional_count = 0;
  Buffer<LightData> local_lights;
  uint local_count = 0;
  Buffer<uint> cells{};
  CellGrid grid{};
  Shadows shadows;
  Ambient ambient;
  uint features = 0;  ///< The `lights_` bits: specialisation constant 1 of every shader that shades.
  std::vector<LightData> half_size_lights{};  ///< Their soft shadows are found at a quarter of the pixels.
  Probes probes{};

  LightingData read_by(Pass& pass) const;
};

/// Bins the point and spot lights into the cell grid. `shadows` must have been drawn for the same `lights`.
Lighting gather_lights(Graph& graph, const Frame& frame, std::span<const KeyedLight> lights, Shadows shadows,
                       const Ambient& ambient);

/// How deep into the view a light shines. Three times as far away as itself, little is left of an unlimited one.
double depth_reached(const Light& light, const Viewpoint& camera);

/// A frame's depths span only its surfaces. These span the air, from near the camera to `reach`.
Frame out_to(const Frame& frame, double reach);

/// With cells for all the air that the lights reach.
Lighting binned_for_air(Graph& graph, const Frame& frame, Lighting lighting);

}  // namespace rushlight::passes
