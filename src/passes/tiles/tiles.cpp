#include "passes/tiles/tiles.hpp"

#include "shaders.hpp"

namespace rushlight::passes {

TileSet Tiles::filled_by(Pass& pass) const {
  return {.listed = pass.merge(listed), .tiles = pass.append(list), .columns = columns};
}

Tiles no_tiles_yet(Graph& graph, const std::string& name, uvec2 picture_size) {
  const uvec2 counts = divide_up(picture_size, uvec2(pixel_group_width, pixel_group_height));
  const uint count = counts.x * counts.y;
  const Buffer<uint> listed = graph.buffer<uint>(name + ".listed", count);
  graph.zero(name.substr(0, name.find('.')) + ".clear", listed);
  return {.listed = listed, .list = graph.list<uint>(name, {.least_capacity = count}), .columns = counts.x};
}

void copy_tiles(Graph& graph, const std::string& name, const List<uint>& tiles, const Image& source,
                const Image& target) {
  auto pass = graph.compute(name, shaders::tiles_copy);
  pass.over(
      tiles,
      CopyTiles{
          .tiles = pass.read(tiles), .size = target.size, .source = pass.read(source), .target = pass.write(target)});
}

}  // namespace rushlight::passes
