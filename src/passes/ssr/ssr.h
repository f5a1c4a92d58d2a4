// A texel of the half-size images stands for the pixel at twice its coordinates. Reflections hold pre-exposed radiance,
// already multiplied by alpha, which is the part of the lobe that found something on the screen.
#ifndef RUSHLIGHT_SSR_SSR_H
#define RUSHLIGHT_SSR_SSR_H

#include "passes/camera/camera.h"
#include "passes/exposure/pre_exposure.h"

BEGIN_SHARED(passes)

/// One workgroup reduces a square of texels to one, through this many levels.
const uint ssr_tile_levels = 4;
const uint ssr_tile_side = 1 << ssr_tile_levels;
const uint ssr_top_level = 2 * ssr_tile_levels;

/// Metals reflect far more, so they are traced up to this many times the roughness.
const float metal_roughness_factor = 1.5;

struct SsrBounds {
  CameraData camera;
  Texture source;  ///< The G-buffer's depth for level 0, and otherwise `target`.
  Target target;
  uvec2 size;  ///< Of the first level that this pass reads.
  uvec2 base_size;
  uint first_level;
};

struct SsrTrace {
  CameraData camera;
  Texture depth;
  Texture surface;
  Texture colour;
  Texture bounds;
  Target reflections;
  Target guide;
  uvec2 size;
  uvec2 base_size;
  uint most_steps;
  float max_roughness;
  float scene_depth;
};

struct SsrTemporal {
  PreExposureData pre_exposure;
  Reads(float) history_scale;
  Writes(float) target_scale;
  Texture source;
  Texture guide;
  Texture motion;
  Texture history;
  uvec2 size;
  Target target;
};

struct SsrBlur {
  Texture source;
  Texture guide;
  uvec2 size;
  ivec2 direction;
  Target target;
};

struct SsrComposite {
  CameraData camera;
  Texture depth;
  Texture surface;
  Texture reflections;
  Texture guide;
  Texture fallback;
  Texture brdf_table;
  Texture lit;
  Target colour;
  uvec2 size;
  float max_roughness;
  float largest;
};

END_SHARED

#endif
