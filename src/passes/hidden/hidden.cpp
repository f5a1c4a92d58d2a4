#include "passes/hidden/hidden.hpp"

namespace rushlight::passes {
namespace {

constexpr int cell_pixels = 16;
constexpr int guard_cells = 2;

ivec2 grid_of(uvec2 size) {
  return divide_up(ivec2(size), ivec2(cell_pixels));
}

/// The corners are included, and may lie outside the grid.
template <class Visit>
void for_each_cell(ivec2 grid, ivec2 first, ivec2 last, const Visit& visit) {
  first = glm::max(first, 0);
  last = glm::min(last, grid - 1);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) visit(ivec2(x, y), y * grid.x + x);
  }
}

}  // namespace

std::vector<uint> hidden_cells(std::span<const Rect> regions, uvec2 size) {
  if (regions.empty()) return {};
  const ivec2 grid = grid_of(size);
  std::vector<uint> cells(static_cast<std::size_t>(grid.x) * grid.y, cell_visible);
  for (const Rect& region : regions) {
    const dvec2 corner(region.x, region.y);
    const ivec2 from = glm::clamp(corner, dvec2(0), dvec2(size));
    const ivec2 to = glm::clamp(corner + dvec2(region.width, region.height), dvec2(0), dvec2(size));
    // A region that reaches the picture's edge covers the partial cells there.
    const ivec2 end = glm::mix(to / cell_pixels, grid, glm::equal(to, ivec2(size)));
    for_each_cell(grid, divide_up(from, ivec2(cell_pixels)), end - 1, [&](ivec2, int i) { cells[i] = cell_skipped; });
  }
  for_each_cell(grid, ivec2(0), grid, [&](ivec2 cell, int index) {
    if (cells[index] != cell_visible) return;
    for_each_cell(grid, cell - guard_cells, cell + guard_cells,
                  [&](ivec2, int near) { cells[near] = std::min(cells[near], cell_guard); });
  });
  return cells;
}

Hidden upload_hidden(Graph& graph, const std::vector<uint>& cells, uvec2 size) {
  return {.cells = cells.empty() ? Buffer<uint>{} : graph.upload(cells), .size = size};
}

HiddenMask Hidden::read_by(Pass& pass) const {
  return {.cells = pass.read(cells),
          .cells_across = vec2(size) / float{cell_pixels},
          .columns = static_cast<uint>(grid_of(size).x)};
}

}  // namespace rushlight::passes
