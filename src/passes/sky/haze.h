#ifndef RUSHLIGHT_SKY_HAZE_H
#define RUSHLIGHT_SKY_HAZE_H

#include "passes/clouds/clouds.h"

BEGIN_SHARED(passes)

/// The volume fills the view. Its first slice is at the camera, and the depth of each goes as its number squared.
const uvec3 haze_size = uvec3(128, 72, 32);

struct GatherHaze {
  CameraData camera;
  CloudData clouds;  ///< With no clouds, it holds the atmosphere alone.
  float farthest;    ///< The depth of the last slice, in metres.
  float thickening;
  Target haze;  ///< The radiance that the air adds, and its optical depth in green light.
};

struct ApplyHaze {
  SkyCanvas canvas;
  vec3 unit;
  float farthest;
  vec3 extinction_over_green;
  Texture haze;
  Texture colour;
};

END_SHARED

#endif
