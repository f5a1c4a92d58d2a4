#ifndef RUSHLIGHT_EXPOSURE_PRE_EXPOSURE_H
#define RUSHLIGHT_EXPOSURE_PRE_EXPOSURE_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// Colour images hold radiance times a guess at the exposure, which keeps any scene within a half float's range.
struct PreExposureData {
  Reads(float) scale;
  float largest;  ///< That the images' format holds.
  uint unused;
};

END_SHARED

#ifndef __cplusplus
#include "passes/common/colour.glsl"

vec3 pre_exposed(PreExposureData pre_exposure, vec3 radiance) {
  return limited(radiance * pre_exposure.scale.at[0], pre_exposure.largest);
}
#endif

#endif
