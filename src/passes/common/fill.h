#ifndef RUSHLIGHT_COMMON_FILL_H
#define RUSHLIGHT_COMMON_FILL_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// A workgroup fills this many tiles, one under another.
const uint tiles_filled_by_group = 8;

struct FillImage {
  vec4 value;
  uvec2 size;
  Target target;
};

END_SHARED

#endif
