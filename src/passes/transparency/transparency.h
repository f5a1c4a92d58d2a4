#ifndef RUSHLIGHT_TRANSPARENCY_TRANSPARENCY_H
#define RUSHLIGHT_TRANSPARENCY_TRANSPARENCY_H

#include "passes/fog/fog.h"
#include "passes/lighting/lighting.h"
#include "passes/material/material.h"

BEGIN_SHARED(passes)

/// Enough to halve 8,192 rows down to two.
const uint most_backdrop_levels = 12;

/// One pass makes this many of them, the first in tiles of this side.
const uint backdrop_levels_in_pass = 4;
const uint backdrop_tile_side = 16;

/// The opaque picture.
struct Backdrop {
  HiddenMask hidden;
  uvec2 size;
  Texture colour;
  Texture depth;
};

struct HalveBackdrop {
  Backdrop backdrop;
  uvec2 source_size;
  Texture source;                           ///< No image for the first level, which reads the backdrop.
  Target targets[backdrop_levels_in_pass];  ///< No image past the last level.
};

struct BlendLayers {
  CameraData camera;
  DrawnScene drawn;
  LightingData lighting;
  PreExposureData pre_exposure;
  FogData fog;
  Backdrop backdrop;
  ReadsList(uint) tiles;
  Reads(uint) first_layers;
  Reads(Layer) layers;
  Texture levels[most_backdrop_levels];  ///< Of the backdrop, from half size down.
  uint level_count;
  Target colour;  ///< The backdrop's own image, unless glass bends or blurs.
  Target reactive;
};

END_SHARED

#endif
