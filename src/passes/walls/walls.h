// What any shader needs to ask about walkable ground. walls.glsl has the questions.
#ifndef RUSHLIGHT_WALLS_WALLS_H
#define RUSHLIGHT_WALLS_WALLS_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// The tiles, side by side. Places and heights are measured from an origin. All zeros is no tiles.
struct WallsData {
  Texture distances;
  Texture floors;  ///< There may be none.
  vec2 corner;
  vec2 cell_count;
  float cells_per_metre;
  float base;  ///< The height of a floor of 0.
};

END_SHARED

#endif
