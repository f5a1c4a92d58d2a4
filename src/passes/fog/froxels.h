#ifndef RUSHLIGHT_FOG_FROXELS_H
#define RUSHLIGHT_FOG_FROXELS_H

#include "passes/fog/fog.h"
#include "passes/fog/medium.h"
#include "passes/fog/scatter.h"

BEGIN_SHARED(passes)

/// The froxels behind one square of pixels are a column.
struct FogColumns {
  uvec2 counts;
  uint pixels;  ///< The square's side. It is even.
  uint unused;
};

/// Depths are measured as the bits of their floats, which atomics can compare. These are places in their buffer.
const uint nearest_of_view = 0;  ///< Its bits are inverted, so that it too starts at 0 and grows.
const uint farthest_of_view = 1;
const uint farthest_of_columns = 2;

const uint threads_per_fog_column = 32;

struct MeasureFogDepths {
  HiddenMask hidden;
  Writes(uint) depths;
  FogColumns columns;
  uvec2 size;
  Texture depth;
  float sky_depth;  ///< What the sky counts as.
  float depth_limit;
};

struct FitFogSlices {
  Reads(uint) depths;
  Writes(FogSlices) slices;
  Writes(uint) seen_slices;  ///< For each column, how many of its slices any pixel reads.
  FogColumns columns;
};

struct LightFroxels {
  CameraData camera;
  ScatteringData scattering;
  MediumData medium;
  PreExposureData pre_exposure;
  Reads(FogSlices) slices;
  Reads(FogSlices) last_slices;
  Reads(uint) seen_slices;
  FogColumns columns;
  Texture depth;
  Texture last_shares;  ///< May be no image.
  Target shares;  ///< Of the light that shadows leave: the lamps' in each colour, and the beams'. May be no image.
  Target glow;    ///< Pre-exposed light for each unit of opacity, without beams; and the haze's optical depth.
  Target beams;   ///< The same from beams, and the ground fog's optical depth. No image if there are neither.
  uint shadow_samples;
};

struct AccumulateFroxels {
  uvec2 counts;
  float largest;  ///< That the volumes' format holds.
  Texture glow;
  Texture beams;
  Target haze;   ///< With no beams and no ground fog.
  Target whole;  ///< No image if it would be the same.
};

END_SHARED

#endif
