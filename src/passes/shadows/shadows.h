#ifndef RUSHLIGHT_SHADOWS_SHADOWS_H
#define RUSHLIGHT_SHADOWS_SHADOWS_H

#include "passes/visibility/visibility.h"

BEGIN_SHARED(passes)

/// A map reaches this many texels beyond what it must cover, so that the filter never reads its neighbours.
const float shadow_border = 3;

struct ShadowMap {
  mat4 atlas_from_world;  ///< After the division by w: texels of the atlas, and z.
  vec2 centre;            ///< In texels.
  float reach;            ///< From the centre to where the filter touches the edge, in texels.
  float texel_size;       ///< Metres: at a depth of 1 m, unless the map is a cascade.
};
DECLARE_BUFFER(ShadowMap, 16)

struct ShadowData {
  Reads(ShadowMap) maps;
  Texture atlas;
  float atlas_side;
};

struct ClearMaps {
  Reads(RasterView) views;
  Target atlas;
};

/// Each map is cleared by this many workgroups a side, whatever its size.
const uint clear_groups = 8;

END_SHARED

#endif
