// What any shader needs to ask about the terrain. ground.glsl has the questions.
#ifndef RUSHLIGHT_TERRAIN_GROUND_H
#define RUSHLIGHT_TERRAIN_GROUND_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// Trails lie in a window of this many texels a side, which wraps round as it follows the player.
const uint trail_window_side = 2048;
const float trail_texels_per_metre = 32.0F;
/// Metres from the window's focus, along x or z, over which trails fade. Blurs wrap round only further out.
const float trail_fade_start = 26.0F;
const float trail_fade_end = 30.0F;

/// Places are x and z, measured from the camera. All zeros is no terrain.
struct GroundData {
  Texture heights;
  Texture slopes;  ///< With mips.
  Texture trails;  ///< Metres down. There may be none.
  Texture trail_mask;
  /// The camera lies at the sum of these two, counted in samples. Two parts keep far places exact.
  ivec2 camera_sample;
  vec2 camera_fraction;
  vec2 samples_per_metre;
  ivec2 sample_count;
  float base;        ///< The height of a value of 0, from the camera.
  float scale;       ///< Metres for a value of 1.
  float slope_unit;  ///< The metres of rise a sample that 1 stands for in `slopes`.
  float soft_depth;
  vec4 trodden;  ///< The least and the most place with a trail.
  vec2 trail_focus;
  vec2 camera_trail_texel;
  float crumble;
  uint unused[3];
};

END_SHARED

#endif
