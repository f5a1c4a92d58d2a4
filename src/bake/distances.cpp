// Felzenszwalb and Huttenlocher, "Distance Transforms of Sampled Functions" (2012). The parabolas stand on the edges
// between cells, so that distances are to the cells' squares and not to their centres.

#include "bake/distances.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"

namespace rushlight::bake {
namespace {

constexpr int no_row = -1'000'000;

/// A cell's square, as one row of the grid sees it.
struct Parabola {
  ivec2 cell{};
  double x = 0;      ///< Of the square's nearest point.
  double lift = 0;   ///< The square of the distance to it along z.
  double start = 0;  ///< The x from which it is the lowest.

  [[nodiscard]] double at(double place) const { return (place - x) * (place - x) + lift; }
  [[nodiscard]] double crossing(const Parabola& left) const { return (at(0) - left.at(0)) / (2 * (x - left.x)); }
};

/// For each cell, the nearest row in which its column has a cell of that kind.
std::vector<int> nearest_rows(const Floors& floors, std::uint8_t kind) {
  const scene::CellGrid& grid = floors.grid;
  std::vector<int> rows(grid.count(), no_row);
  for (ivec2 at(0); at.y < grid.size.y; ++at.y) {
    for (at.x = 0; at.x < grid.size.x; ++at.x) {
      const int above = at.y > 0 ? rows[grid.index_of({at.x, at.y - 1})] : no_row;
      rows[grid.index_of(at)] = floors.walkable[grid.index_of(at)] == kind ? at.y : above;
    }
  }
  for (ivec2 at(0, grid.size.y - 2); at.y >= 0; --at.y) {
    for (at.x = 0; at.x < grid.size.x; ++at.x) {
      int& row = rows[grid.index_of(at)];
      const int below = rows[grid.index_of({at.x, at.y + 1})];
      if (std::abs(below - at.y) < std::abs(row - at.y)) row = below;
    }
  }
  return rows;
}

/// The nearest in each column, from that column's own x.
std::vector<Parabola> columns_from(const scene::CellGrid& grid, const std::vector<int>& rows, int row) {
  std::vector<Parabola> columns;
  columns.reserve(grid.size.x);
  for (int x = 0; x < grid.size.x; ++x) {
    const int nearest = rows[grid.index_of({x, row})];
    const double gap = std::max(std::abs(nearest - row) - 0.5, 0.0);
    columns.push_back({.cell = {x, nearest}, .x = static_cast<double>(x), .lift = gap * gap});
  }
  return columns;
}

std::vector<Parabola> lower_envelope(const std::vector<Parabola>& columns) {
  std::vector<Parabola> envelope;
  for (std::size_t right = 1; right < columns.size(); ++right) {
    Parabola edge = columns[columns[right].lift < columns[right - 1].lift ? right : right - 1];
    edge.x = static_cast<double>(right) - 0.5;
    while (envelope.size() > 1 && edge.crossing(envelope.back()) <= envelope.back().start) envelope.pop_back();
    edge.start = envelope.empty() ? 0 : edge.crossing(envelope.back());
    envelope.push_back(edge);
  }
  return envelope;
}

/// Fills in the cells that are not of that kind. Walls also take the nearest floor's height.
void measure_to(std::uint8_t kind, Floors& floors, std::vector<float>& distances) {
  const scene::CellGrid& grid = floors.grid;
  const std::vector<int> rows = nearest_rows(floors, kind);
  parallel_for(grid.size.y, [&](std::size_t row) {
    const std::vector<Parabola> columns = columns_from(grid, rows, static_cast<int>(row));
    const std::vector<Parabola> envelope = lower_envelope(columns);
    std::size_t lowest = 0;
    for (ivec2 at(0, row); at.x < grid.size.x; ++at.x) {
      const std::size_t index = grid.index_of(at);
      if (floors.walkable[index] == kind) continue;
      while (lowest + 1 < envelope.size() && envelope[lowest + 1].start <= at.x) ++lowest;
      const bool is_beside = !envelope.empty() && envelope[lowest].at(at.x) < columns[at.x].lift;
      const Parabola& nearest = is_beside ? envelope[lowest] : columns[at.x];
      const bool exists = nearest.cell.y != no_row;
      const float metres = exists ? static_cast<float>(std::sqrt(nearest.at(at.x)) * grid.cell) : scene::open_ground;
      distances[index] = kind == 0 ? metres : -metres;
      if (kind == 1 && !floors.heights.empty()) {
        floors.heights[index] = exists ? floors.heights[grid.index_of(nearest.cell)] : 0;
      }
    }
  });
}

}  // namespace

scene::WalkField bake_distances(Floors floors) {
  std::vector<float> distances(floors.grid.count());
  measure_to(0, floors, distances);
  measure_to(1, floors, distances);
  return {floors.grid, distances, floors.heights};
}

}  // namespace rushlight::bake
