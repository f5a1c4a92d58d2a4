#ifndef RUSHLIGHT_WATER_LEVEL_H
#define RUSHLIGHT_WATER_LEVEL_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// The level where there is no water.
const float no_water_level = -1e30F;

/// Where the water's surface is, measured from the camera.
struct WaterLevel {
  vec2 uv_scale;  ///< From x and z to the water's rectangle, which runs from 0 to 1. Zeros if it has no bounds.
  vec2 uv_offset;
  vec4 map_from_uv;  ///< A scale and an offset, which put the map's outer texels on the rectangle's edges.
  float level;
  float map_scale;
  Texture map;
  uint unused;
};

END_SHARED

#endif
