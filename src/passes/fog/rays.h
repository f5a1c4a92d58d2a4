#ifndef RUSHLIGHT_FOG_RAYS_H
#define RUSHLIGHT_FOG_RAYS_H

#include "passes/fog/fog.h"
#include "passes/fog/medium.h"
#include "passes/fog/scatter.h"

BEGIN_SHARED(passes)

/// The depth of a ray that meets no surface. One under the hidden mask has 0.
const float ray_sky_depth = 1e18;

/// What the rays found, at every `stride`th pixel. A colour that has been through the haze alone shows as
/// `colour * layer.a + layer.rgb`.
struct RaysData {
  uvec2 size;
  uint stride;
  Texture layer;  ///< No image if nothing was marched.
  Texture depth;
  uint unused;
};

struct MarchRays {
  CameraData camera;
  ScatteringData scattering;
  MediumData medium;
  PreExposureData pre_exposure;
  HiddenMask hidden;
  FogData haze;
  uvec2 size;
  uint stride;
  uint steps;
  float spot_reach;  ///< The depth by which the spot beams have ended.
  Texture glow;
  Texture depth;
  Target layer;
  Target layer_depth;
};

struct FilterRays {
  CameraData camera;
  PreExposureData pre_exposure;
  Reads(float) history_scale;
  Writes(float) target_scale;  ///< May be unbound.
  RaysData rays;
  Texture history;  ///< May be no image.
  Target target;
};

struct CompositeFog {
  HiddenMask hidden;
  FogData haze;
  FogData whole;
  RaysData rays;
  uvec2 size;
  float largest;  ///< That the colour's format holds.
  Texture depth;
  Texture lit;
  Target colour;
};

END_SHARED

#endif
