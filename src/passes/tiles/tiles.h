// A pass for something uncommon runs over a list of the tiles that show it, so it costs what is on screen. Merely
// starting a workgroup for every tile of a large picture takes as long as reading it.
#ifndef RUSHLIGHT_TILES_TILES_H
#define RUSHLIGHT_TILES_TILES_H

#include "graph/shared.h"

BEGIN_SHARED(passes)

/// A tile is one workgroup of a `PIXEL_SHADER`. The list holds each once, as x and y in 16 bits each, in no order.
struct TileSet {
  Writes(uint) listed;  ///< A flag for each tile of the picture.
  AppendsTo(uint) tiles;
  uint columns;
  uint unused;
};

struct CopyTiles {
  ReadsList(uint) tiles;
  uvec2 size;
  Texture source;
  Target target;
};

END_SHARED

#endif
