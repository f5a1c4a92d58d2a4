#ifndef RUSHLIGHT_PLAYER_AO_PLAYER_AO_H
#define RUSHLIGHT_PLAYER_AO_PLAYER_AO_H

#include "passes/material/material.h"
#include "passes/player_ao/halo.h"

BEGIN_SHARED(passes)

struct DrawHalos {
  CameraData camera;
  DrawnScene drawn;
  Reads(uint64_t) visibility;
  Reads(vec4) halos;  ///< Each one's centre, and one over its radius.
  uint halo_count;
  float strength;
  ivec2 origin;
  uvec2 size;
  Texture depth;
  Target target;
};

END_SHARED

#endif
