#ifndef RUSHLIGHT_PLAYER_AO_HALO_H
#define RUSHLIGHT_PLAYER_AO_HALO_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// The share of light that the players' halos leave. Only one rectangle of the image holds values; it may be empty.
struct HaloData {
  ivec2 origin;
  uvec2 size;
  Texture image;
  uint unused;
};

END_SHARED

#endif
