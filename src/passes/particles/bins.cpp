#include "passes/particles/bins.hpp"

#include <algorithm>
#include <bit>

#include "shaders.hpp"

namespace rushlight::passes {
namespace {

constexpr uint least_bin_side = 64;

Buffer<std::uint64_t> sorted(Graph& graph, const std::string& name, Buffer<std::uint64_t> keys, uint count) {
  Buffer<std::uint64_t> spare = roomy_buffer<std::uint64_t>(graph, name + ".sorted", count);
  const auto run = [&](const gpu::Shader& shader, uint keys_per_group, uint run_length) {
    auto pass = graph.compute("particles.sort", shader);
    pass.dispatch(
        {divide_up(count, keys_per_group), 1, 1},
        SortKeys{.source = pass.read(keys), .target = pass.write(spare), .count = count, .run_length = run_length});
    std::swap(keys, spare);
  };
  run(shaders::particles_sort_runs, sort_run_length, 1);
  for (uint length = sort_run_length; length < count; length *= runs_merged) {
    run(shaders::particles_merge_runs, sort_group_size, length);
  }
  return keys;
}

}  // namespace

SpriteBins bin_sprites(Graph& graph, const std::string& name, uvec2 size, uint count, const Buffer<uvec2>& bounds,
                       const Buffer<std::uint64_t>& keys) {
  const uint side = std::max(std::bit_ceil(divide_up(std::max(size.x, size.y), most_bin_lines)), least_bin_side);
  const uint groups = divide_up(count, bin_group_size);
  const BinGrid grid{.counts = divide_up(size, uvec2(side)),
                     .shift = static_cast<uint>(std::countr_zero(side)),
                     .words_per_line = groups * bin_group_size / 32};
  const uint bin_count = grid.counts.x * grid.counts.y;

  const Buffer<std::uint64_t> order = keys ? sorted(graph, name, keys, count) : keys;
  const auto ordered = roomy_buffer<BinnedSprite>(graph, name + ".ordered", count);
  const auto lines = roomy_buffer<uint>(graph, name + ".lines", (grid.counts.x + grid.counts.y) * grid.words_per_line);
  auto mark = graph.compute("particles.bin", shaders::particles_mark_lines);
  mark.dispatch({groups, 1, 1}, MarkLines{.keys = mark.read(order),
                                          .bounds = mark.read(bounds),
                                          .ordered = mark.write(ordered),
                                          .lines = mark.write(lines),
                                          .grid = grid,
                                          .count = count});

  // Enough for small sprites, and for dozens that fill the picture.
  const ListShape shape{.least_capacity = std::bit_ceil(2 * count + 64 * bin_count)};
  const uint tile_count = bin_count * (side / pixel_group_width) * (side / pixel_group_height);
  const SpriteBins bins{.entries = graph.list<BinnedSprite>(name + ".entries", shape),
                        .tiles = graph.list<uint>(name + ".tiles", {.least_capacity = tile_count}),
                        .runs = graph.buffer<uvec2>(name + ".runs", bin_count),
                        .grid = grid};
  auto fill = graph.compute("particles.bin", shaders::particles_fill_bins);
  fill.dispatch(uvec3(grid.counts, 1), FillBins{.ordered = fill.read(ordered),
                                                .lines = fill.read(lines),
                                                .entries = fill.append(bins.entries),
                                                .tiles = fill.append(bins.tiles),
                                                .runs = fill.write(bins.runs),
                                                .grid = grid});
  return bins;
}

}  // namespace rushlight::passes
