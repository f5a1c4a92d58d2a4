#pragma once

#include "passes/clouds/cloudscape.hpp"
#include "passes/exposure/exposure.hpp"
#include "passes/sky/atmosphere.hpp"
#include "passes/sky/daylight.hpp"

namespace rushlight::passes {

/// The lit picture, and what it takes to paint in it.
struct Painting {
  const Frame& frame;
  const PreExposure& pre_exposure;
  const Hidden& hidden;
  Image depth;
  Image colour;

  SkyCanvas written_by(Pass& pass) const;
};

/// The sky as one graph has it.
struct Firmament {
  Daylight daylight{};
  Atmosphere atmosphere{};
  Cloudscape clouds{};
  float haze_thickening = 0;
};

void draw_clear_sky(Graph& graph, const Painting& painting, const Firmament& sky);

/// Aerial perspective on opaque surfaces. It adds no pass where they are too near to show any.
void draw_haze(Graph& graph, const Painting& painting, const Firmament& sky);

}  // namespace rushlight::passes
