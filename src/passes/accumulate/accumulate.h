#ifndef RUSHLIGHT_ACCUMULATE_ACCUMULATE_H
#define RUSHLIGHT_ACCUMULATE_ACCUMULATE_H

#include "passes/exposure/pre_exposure.h"

BEGIN_SHARED(passes)

struct Accumulate {
  PreExposureData pre_exposure;
  uvec2 size;
  Texture colour;
  Texture mean;  ///< No image for the first sample.
  Target target;
  float share;
};

END_SHARED

#endif
