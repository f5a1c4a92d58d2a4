#ifndef RUSHLIGHT_CLOUDS_DRAW_H
#define RUSHLIGHT_CLOUDS_DRAW_H

#include "passes/clouds/clouds.h"

BEGIN_SHARED(passes)

/// One pixel of each block is marched in a frame.
const int cloud_block = 4;
/// The side of the tiles that say where the picture shows sky, in pixels.
const int sky_tile = 32;
/// Frames after which a block's history counts as complete.
const float settled_age = 48.0f;

struct FindSkyTiles {
  HiddenMask hidden;
  uvec2 size;
  Texture depth;
  Target tiles;
};

/// What marching leaves for later frames. Radiance is in the sky's unit, so a history follows its brightness at once.
struct CloudHistory {
  Target pixels;  ///< Radiance and transmittance.
  Target blocks;  ///< Motion in pixels, and age in frames. At an age of 0, the block's pixels hold anything.
};

struct MarchEveryPixel {
  SkyCanvas canvas;
  CloudData clouds;
  Discs discs;
  vec3 unit;
  uint steps;
  uint rays;  ///< For each pixel.
  Texture tiles;
  CloudHistory history;  ///< No images, unless real-time frames are to build on this one.
};

struct MarchBlocks {
  CameraData camera;
  CloudData clouds;
  vec3 moved;  ///< By the clouds, since the last frame.
  uint steps;
  ivec2 chosen;  ///< The pixel of each block.
  float oldest;  ///< The age that no block may pass, so that quick changes show at once.
  Texture tiles;
  Texture previous_blocks;
  Target blocks;
  Target fresh;
};

struct ResolveClouds {
  SkyCanvas canvas;
  AtmosphereData atmosphere;
  SkyImage image;
  Discs discs;
  vec3 unit;
  ivec2 chosen;
  Texture fresh;
  Texture blocks;
  Texture previous;
  Target pixels;
};

END_SHARED

#endif
