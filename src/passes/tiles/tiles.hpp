#pragma once

#include <string>

#include "passes/frame.hpp"
#include "passes/tiles/tiles.h"

namespace rushlight::passes {

/// See tiles.h. A default one is no resources.
struct Tiles {
  Buffer<uint> listed{};
  List<uint> list{};
  uint columns = 0;

  TileSet filled_by(Pass& pass) const;
};

Tiles no_tiles_yet(Graph& graph, const std::string& name, uvec2 picture_size);

void copy_tiles(Graph& graph, const std::string& name, const List<uint>& tiles, const Image& source,
                const Image& target);

}  // namespace rushlight::passes
