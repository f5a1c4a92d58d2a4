#pragma once

#include "passes/fog/scatter.h"
#include "passes/lighting/lighting.hpp"
#include "rushlight/fog.hpp"

namespace rushlight::passes {

/// The lights of one view, as the fog takes them.
struct Scattering {
  Fog fog;
  Lighting lamps;
  Lighting beams;         ///< Only its lists of lights are used.
  double reach = 0;       ///< The depth by which the scene, its fog boxes and the glow of its lamps have all ended.
  double spot_reach = 0;  ///< The same for the spots among the beams.

  [[nodiscard]] bool has_beams() const { return beams.directional_count + beams.local_count > 0; }
  ScatteringData read_by(Pass& pass) const;
};

Scattering gather_scattering(Graph& graph, const Frame& frame, const Fog& fog, double farthest_box,
                             const Lighting& lighting);

}  // namespace rushlight::passes
