#ifndef RUSHLIGHT_SKY_SKY_H
#define RUSHLIGHT_SKY_SKY_H

#include "passes/camera/camera.h"
#include "passes/exposure/pre_exposure.h"
#include "passes/hidden/hidden.h"
#include "passes/sky/atmosphere.h"

BEGIN_SHARED(passes)

/// What is too small for the sky-view table.
struct Discs {
  vec3 moon_lit_from;
  float moon_lit_part;  ///< Of its disc.
  float radius;         ///< Of the sun and the moon as drawn, in radians.
  float stars;          ///< What 1 lux of starlight is, in the atmosphere's unit.
};

/// The scene's own environment, behind clouds that have no atmosphere. See `EnvironmentData`.
struct SkyImage {
  vec3 scale;
  Texture sharp;
  Texture blurred;
};

/// Where the sky goes: into the pixels of `colour` that have no surface.
struct SkyCanvas {
  CameraData camera;
  PreExposureData pre_exposure;
  HiddenMask hidden;
  Texture depth;
  Target colour;
};

struct DrawSky {
  SkyCanvas canvas;
  AtmosphereData atmosphere;
  SkyImage image;
  Discs discs;
  vec3 unit;
};

END_SHARED

#endif
