#ifndef RUSHLIGHT_SUBSURFACE_SUBSURFACE_H
#define RUSHLIGHT_SUBSURFACE_SUBSURFACE_H

#include "passes/camera/camera.h"
#include "passes/exposure/pre_exposure.h"

BEGIN_SHARED(passes)

struct ScatterLight {
  CameraData camera;
  PreExposureData pre_exposure;
  ReadsList(uint) tiles;
  Texture depth;
  Texture surface;
  Texture finish;
  Texture light;
  Texture colour;  ///< The first blur has none, and runs across. The second runs down, and adds its light to this.
  Target target;
};

END_SHARED

#endif
