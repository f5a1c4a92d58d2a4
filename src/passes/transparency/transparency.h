#ifndef RUSHLIGHT_TRANSPARENCY_TRANSPARENCY_H
#define RUSHLIGHT_TRANSPARENCY_TRANSPARENCY_H

#include "passes/lighting/lighting.h"
#include "passes/material/material.h"

BEGIN_SHARED(passes)

struct BlendLayers {
  CameraData camera;
  DrawnScene drawn;
  LightingData lighting;
  PreExposureData pre_exposure;
  HiddenMask hidden;
  Reads(uint64_t) visibility;
  Reads(uint) first_layers;
  Reads(Layer) layers;
  Texture behind;
  Target colour;
  Target reactive;
};

END_SHARED

#endif
