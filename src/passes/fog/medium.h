// Where the fog is. See medium.glsl.
#ifndef RUSHLIGHT_FOG_MEDIUM_H
#define RUSHLIGHT_FOG_MEDIUM_H

#include "passes/forces/air.h"
#include "passes/terrain/ground.h"
#include "passes/water/level.h"

BEGIN_SHARED(passes)

/// The noise volume tiles, and is this many texels and this many patches wide.
const uint fog_noise_side = 64;
const uint fog_noise_patches = 8;
/// It is read again at these finer scales. They are no whole numbers, so that the repeats never line up.
const float fog_strand_scale = 2.71;
const float fog_grain_scale = 7.43;

/// Fog that thins exponentially above a level.
struct FogLayer {
  float density;
  float level;
  float inverse_height;
  float patchiness;
  float noise_scale;  ///< Noise volumes per metre.
  /// Where the camera is in the noise volume, at each of its scales.
  vec3 bank_offset;
  vec3 strand_offset;
  vec3 grain_offset;
};

struct FogBoxData {
  mat3x4 box_from_world;  ///< A point times this is in metres from the box's middle, along its axes.
  vec3 half_extent;
  float density;
  float inverse_fade;
  uint unused[3];
};
DECLARE_BUFFER(FogBoxData, 16)

struct MediumData {
  Reads(FogBoxData) boxes;
  uint box_count;
  Texture noise;  ///< Red is fractal noise about 0.5. The other three are smooth, and bend the finer lookups.
  FogLayer haze;
  FogLayer ground_fog;
  WaterLevel water;
  GroundData ground;
  AirData air;
};

struct MakeFogNoise {
  Target target;
};

END_SHARED

#endif
