#ifndef RUSHLIGHT_PLAYER_AO_HALO_GLSL
#define RUSHLIGHT_PLAYER_AO_HALO_GLSL

#include "graph/images.glsl"
#include "passes/player_ao/halo.h"

// It scales all the light that a surface reflects, so that it shows under the player's own light too.
float halo_at(HaloData halo, ivec2 pixel) {
  return is_inside(pixel - halo.origin, halo.size) ? fetch(halo.image, pixel).x : 1.0;
}

#endif
