#pragma once

#include "graph/graph.hpp"
#include "passes/particles/bins.h"

namespace rushlight::passes {

/// The sprites that touch each square of the picture, in the order of drawing.
struct SpriteBins {
  List<BinnedSprite> entries{};
  List<uint> tiles{};  ///< Of the bins that hold any. Some may lie past the picture's edge.
  Buffer<uvec2> runs{};
  BinGrid grid{};
};

/// Sorts by `keys`, no two of which may be equal. With no keys, the last sprite comes first. `name` starts the names of
/// the lists.
SpriteBins bin_sprites(Graph& graph, const std::string& name, uvec2 size, uint count, const Buffer<uvec2>& bounds,
                       const Buffer<std::uint64_t>& keys);

/// Room for `count` items and more, so that a count which creeps up does not move all that shares its memory.
template <class Item>
Buffer<Item> roomy_buffer(Graph& graph, const std::string& name, uint count) {
  constexpr uint stride = 4096;
  return graph.buffer<Item>(name, round_up(count + 1, stride));
}

}  // namespace rushlight::passes
