#include "passes/material/tiles.hpp"

namespace rushlight::passes {

TileSet Tiles::filled_by(Pass& pass) const {
  return {.listed = pass.merge(listed), .tiles = pass.append(list), .columns = columns};
}

Tiles no_tiles_yet(Graph& graph, const std::string& name, uvec2 picture_size) {
  const uvec2 counts = divide_up(picture_size, uvec2(pixel_group_width, pixel_group_height));
  const uint count = counts.x * counts.y;
  const Buffer<uint> listed = graph.buffer<uint>(name + ".listed", count);
  graph.zero("material.clear", listed);
  return {.listed = listed, .list = graph.list<uint>(name, {.least_capacity = count}), .columns = counts.x};
}

}  // namespace rushlight::passes
