// Hillaire 2020, "A Scalable and Production Ready Sky and Atmosphere Rendering Technique". Lengths are in kilometres.
#ifndef RUSHLIGHT_SKY_ATMOSPHERE_H
#define RUSHLIGHT_SKY_ATMOSPHERE_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

const float planet_radius = 6360.0f;
const float air_thickness = 100.0f;
const float rayleigh_scale_height = 8.0f;
const float mie_scale_height = 1.2f;
const float mie_albedo = 0.9f;
/// Ozone thins evenly to nothing, above and below its peak.
const float ozone_peak_height = 25.0f;
const float ozone_half_width = 15.0f;
/// The angular radius of the sun and of the moon, in radians.
const float disc_radius = 0.00465f;

const uvec2 transmittance_table_size = uvec2(256, 64);
const uvec2 scattering_table_size = uvec2(64, 32);
const uvec2 sky_view_size = uvec2(256, 128);
/// One workgroup of this many threads makes each texel of the scattering table.
const uint scattering_directions = 64;

/// Coefficients per kilometre, where each part is densest.
struct AirMixture {
  vec3 rayleigh_scattering;
  float mie_extinction;
  vec3 ozone_absorption;
  float mie_anisotropy;
  vec3 ground_albedo;
};

/// The sun or the moon.
struct Luminary {
  vec3 direction;    ///< Towards it.
  vec3 illuminance;  ///< Above the air.
};

/// Its light is in a unit that follows the time of day, so that half floats hold both noon and midnight.
struct AtmosphereData {
  AirMixture air;
  Luminary sun;
  Luminary moon;
  float night_glow;       ///< The radiance that lights the air from all round, with no sun or moon.
  float height;           ///< Of the camera, above the sea.
  Texture transmittance;  ///< No image if the scene has no sky.
  Texture scattering;     ///< The logarithm of the light that has scattered before, for an illuminance of 1.
  Texture view;           ///< The radiance round the camera.
};

struct FillAirTable {
  AtmosphereData atmosphere;
  Target target;
};

END_SHARED

#endif
