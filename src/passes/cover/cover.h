#ifndef RUSHLIGHT_COVER_COVER_H
#define RUSHLIGHT_COVER_COVER_H

#include "passes/camera/camera.h"
#include "passes/decals/decals.h"
#include "passes/exposure/pre_exposure.h"
#include "passes/hidden/hidden.h"
#include "passes/terrain/ground.h"
#include "passes/water/water.h"

BEGIN_SHARED(passes)

struct CoverSurfaces {
  CameraData camera;
  GroundData ground;
  SceneDecalList decals;
  PreExposureData pre_exposure;
  HiddenMask hidden;
  Reads(uint64_t) visibility;
  Texture substrate;
  Texture bare_surface;
  Texture bare_finish;
  Texture bare_emission;
  Target surface;
  Target finish;
  Target emission;
  Target depth;
  Target motion;
  uint unused;
  WetData wet;
};

END_SHARED

#endif
