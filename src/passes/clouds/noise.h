#ifndef RUSHLIGHT_CLOUDS_NOISE_H
#define RUSHLIGHT_CLOUDS_NOISE_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// Specialisation constant 0 of noise.comp says which to make.
const uint cloud_shape_noise = 0;
const uint cloud_detail_noise = 1;
const uint cloud_weather_noise = 2;

struct MakeCloudNoise {
  Target target;
  uint side;
};

END_SHARED

#endif
