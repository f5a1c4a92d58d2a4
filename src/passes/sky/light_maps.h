#ifndef RUSHLIGHT_SKY_LIGHT_MAPS_H
#define RUSHLIGHT_SKY_LIGHT_MAPS_H

#include "passes/sky/atmosphere.h"

BEGIN_SHARED(passes)

const uvec2 sky_panorama_size = uvec2(512, 256);
/// Wide lobes sum every texel of a panorama this many times smaller.
const uint sky_reduction = 8;
/// One workgroup of this many threads makes each texel of a wide lobe's map.
const uint wide_lobe_threads = 64;

/// Every `stride`th row of the sky's panorama, from `first`.
struct PanoramaRows {
  Target panorama;
  uint first;
  uint stride;
  float gain;  ///< From the sky's unit to the panorama's.
};

struct CaptureSky {
  AtmosphereData atmosphere;
  PanoramaRows rows;
};

struct ReduceSky {
  Texture panorama;
  Target reduced;  ///< Radiance times solid angle, and solid angle.
};

struct FilterSky {
  Writes(uvec2) texels;  ///< Four half floats each.
  uvec2 size;
  uint first_texel;
  float roughness;
  Texture source;
};

END_SHARED

#ifndef __cplusplus
ivec2 texel_in(PanoramaRows rows, uvec2 thread) {
  return ivec2(thread.x, rows.first + thread.y * rows.stride);
}

void store_filtered(FilterSky map, uvec2 texel, vec3 radiance) {
  uvec2 halves = uvec2(packHalf2x16(radiance.rg), packHalf2x16(vec2(radiance.b, 1.0)));
  map.texels.at[map.first_texel + texel.y * map.size.x + texel.x] = halves;
}
#endif

#endif
