#ifndef RUSHLIGHT_FORCES_AIR_H
#define RUSHLIGHT_FORCES_AIR_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// The force field's square window: its cells along a side, and its side in metres.
const uint force_cells = 64;
const float force_window = 24.0;

/// Gusts repeat after this many metres, so that they stay exact far from the origin.
const float gust_period = 256.0;

/// The clock counts these in a second. Multiplied as integers, they give phases that stay exact for ever.
const uint ticks_per_second = 4096;

struct AirData {
  vec3 wind;
  float gustiness;
  vec3 camera_in_period;  ///< Modulo `gust_period`, like the next.
  uint ticks;
  vec2 drift_in_period;
  float seconds_back;  ///< To the view's last frame. 0 if it showed this same air.
  Texture velocity;    ///< These three are no images where nothing stirs the air.
  Texture carried;
  Texture bend;
  vec3 window_corner;  ///< From the camera, at the height of the player's feet.
  uint unused;
};

END_SHARED

#endif
