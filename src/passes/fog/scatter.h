// What lights the fog. See scatter.glsl.
#ifndef RUSHLIGHT_FOG_SCATTER_H
#define RUSHLIGHT_FOG_SCATTER_H

#include "passes/lighting/lighting.h"

BEGIN_SHARED(passes)

/// A beam is a light that casts god rays. Every light's intensity is already multiplied by its fog strength.
struct ScatteringData {
  LightingData lighting;  ///< Its lights are all those that are not beams.
  Reads(LightData) directional_beams;
  Reads(LightData) spot_beams;
  uint directional_beam_count;
  uint spot_beam_count;
  vec3 albedo;
  float anisotropy;
  float ambient;
  uint unused;
};

END_SHARED

#endif
