// What other passes read of the fog. See fog.glsl.
#ifndef RUSHLIGHT_FOG_FOG_H
#define RUSHLIGHT_FOG_FOG_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// The specialisation constant that is 1 in a shader which has fog to read.
const uint fog_constant = 7;

/// The first slices are even, and lie in front of every surface. The depths of the rest grow by one ratio up to the
/// farthest surface. The very last stands for all that is beyond, and only the sky is behind it.
const uint fog_slices = 64;
const uint fog_front_slices = 8;
const uint fog_sky_slice = fog_slices - 1;

/// They are fitted on the GPU, to what is in the picture.
struct FogSlices {
  float start;  ///< The depth where the front slices end.
  float end;    ///< The depth where the sky's slice begins.
  float slices_per_octave;
  float inverse_start;
};
DECLARE_BUFFER(FogSlices, 16)

struct FogData {
  Reads(FogSlices) slices;
  vec2 uv_per_pixel;
  Texture volume;  ///< From the camera to each slice's far side: pre-exposed in-scattering, and opacity.
  uint unused;
};

END_SHARED

#endif
