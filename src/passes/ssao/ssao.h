// A texel of the occlusion images stands for the pixel at `stride` times its coordinates. It holds visibility, then
// that pixel's depth.
#ifndef RUSHLIGHT_SSAO_SSAO_H
#define RUSHLIGHT_SSAO_SSAO_H

#include "passes/camera/camera.h"

BEGIN_SHARED(passes)

struct OcclusionData {
  Texture image;  ///< No image if the effect is off.
  uint stride;
  uvec2 size;
};

struct SsaoDepth {
  Texture source;
  Target target;
  uvec2 size;
  uint stride;
};

struct SsaoHorizons {
  CameraData camera;
  OcclusionData depth;  ///< Depth alone, in the first channel.
  Texture surface;
  Target target;
  float radius;  ///< Metres, or 0 for a fixed part of the picture.
  float strength;
};

struct SsaoBlur {
  OcclusionData source;
  Target target;
  ivec2 direction;
};

struct SsaoTemporal {
  OcclusionData source;
  Texture history;
  Texture motion;
  Target target;
};

END_SHARED

#endif
