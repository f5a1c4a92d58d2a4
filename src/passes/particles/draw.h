#ifndef RUSHLIGHT_PARTICLES_DRAW_H
#define RUSHLIGHT_PARTICLES_DRAW_H

#include "passes/material/material.h"
#include "passes/particles/sprites.h"

BEGIN_SHARED(passes)

/// Which sprites a blend draws in a pixel, by its nearest transparent surface: specialisation constant 1.
const uint blend_all = 0;
const uint blend_behind_layers = 1;  ///< All, where there is none.
const uint blend_before_layers = 2;

struct BlendSprites {
  CameraData camera;
  SpriteLayerData layer;
  ReadsList(uint) tiles;
  PreExposureData pre_exposure;
  HiddenMask hidden;
  Reads(uint) first_layers;
  Reads(Layer) layers;
  Texture depth;
  Texture behind;
  Target colour;
  Texture marked;
  Target marks;  ///< The same image. There may be none.
};

struct StainSurfaces {
  CameraData camera;
  DrawnScene drawn;
  Reads(uint64_t) visibility;
  SpriteLayerData layer;
  ReadsList(uint) tiles;
  PreExposureData pre_exposure;
  Texture depth;
  Texture clean_surface;
  Texture clean_emission;
  Target surface;
  Target emission;
};

struct Distort {
  CameraData camera;
  SpriteLayerData layer;
  ReadsList(uint) tiles;
  Texture depth;
  Texture source;  ///< With no image, the target gets the shifts themselves.
  Target target;
};

END_SHARED

#endif
