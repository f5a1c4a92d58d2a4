// A* over the cells that have room for the agent (Hart, Nilsson and Raphael 1968). Its staircase is then pulled taut.

#include "scene/find_path.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <queue>
#include <tuple>
#include <utility>

namespace rushlight::scene {
namespace {

using Path = std::vector<dvec2>;

/// Cells of extra room. Bilinear distances are up to 0.3 too long at a corner, and a line is tried only every quarter.
constexpr double margin = 0.5;
constexpr double shortest_stride = 0.25;

constexpr std::array<ivec2, 8> moves{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// Sphere tracing (Hart 1996). A bilinear distance changes by at most the root of 2 a metre.
bool is_clear(const WalkField& field, dvec2 from, dvec2 to, double room) {
  const double length = glm::distance(from, to);
  for (double along = 0; along < length;) {
    const double spare = field.distance_at(glm::mix(from, to, along / length)) - room;
    if (spare < 0) return false;
    along += std::max(spare / std::numbers::sqrt2, shortest_stride * field.grid().cell);
  }
  return true;
}

/// In cells, by the eight moves.
float open_cost(ivec2 offset) {
  const vec2 sides = glm::abs(vec2(offset));
  return std::max(sides.x, sides.y) + (std::numbers::sqrt2_v<float> - 1) * std::min(sides.x, sides.y);
}

class Search {
 public:
  Search(const WalkField& field, double room) : field_(&field), room_(room), visits_(field.tiles().size()) {}

  /// The nearest cell with room that an agent can go straight to.
  [[nodiscard]] std::optional<ivec2> cell_near(dvec2 place, double radius) const {
    const CellGrid& grid = field_->grid();
    const auto gap = [&](ivec2 at) { return glm::distance(place, grid.centre_of(at)); };
    std::optional<ivec2> nearest;
    for (int index = 0; index < 25; ++index) {
      const ivec2 at = ivec2(grid.in_cells(place)) + ivec2(index % 5, index / 5) - 2;
      if (!has_room(at) || (nearest && gap(at) >= gap(*nearest))) continue;
      if (is_clear(*field_, place, grid.centre_of(at), radius)) nearest = at;
    }
    return nearest;
  }

  /// The centres of the cells on the way, or nothing. It searches from the goal, so that the way back is in order.
  Path between(ivec2 start, ivec2 goal) {
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    visit(goal).cost = 0;
    leads.emplace(0.0F, goal.x, goal.y);
    while (!leads.empty()) {
      const ivec2 at(std::get<1>(leads.top()), std::get<2>(leads.top()));
      leads.pop();
      if (at == start) return retrace(start, goal);
      if (std::exchange(visit(at).settled, true)) continue;
      for (std::size_t move = 0; move < moves.size(); ++move) {
        const ivec2 next = at + moves[move];
        if (!has_room(next) || !has_room({at.x, next.y}) || !has_room({next.x, at.y})) continue;
        const float cost = visit(at).cost + open_cost(moves[move]);
        if (visit(next).settled || cost >= visit(next).cost) continue;
        visit(next) = {.cost = cost, .move = static_cast<std::uint8_t>(move)};
        leads.emplace(cost + open_cost(start - next), next.x, next.y);
      }
    }
    return {};
  }

 private:
  using Lead = std::tuple<float, int, int>;  ///< The least that a way through a cell can cost, and the cell.
  struct Visit {
    float cost = std::numeric_limits<float>::infinity();
    std::uint8_t move = 0;  ///< The one that led here.
    bool settled = false;
  };

  [[nodiscard]] bool has_room(ivec2 at) const {
    return field_->grid().holds(at) && field_->sample(at).distance >= static_cast<float>(room_);
  }

  /// Only the tiles that the search enters take memory.
  Visit& visit(ivec2 at) {
    std::vector<Visit>& tile = visits_[field_->tile_of(at)];
    if (tile.empty()) tile.resize(std::tuple_size_v<WalkField::Tile>);
    return tile[WalkField::within_tile(at)];
  }

  Path retrace(ivec2 start, ivec2 goal) {
    Path path{field_->grid().centre_of(start)};
    for (ivec2 at = start; at != goal;) {
      at -= moves[visit(at).move];
      path.push_back(field_->grid().centre_of(at));
    }
    return path;
  }

  const WalkField* field_;
  double room_;
  std::vector<std::vector<Visit>> visits_;
};

/// Keeps a point only if the last corner cannot see past it.
Path pulled(const WalkField& field, const Path& path, double room) {
  Path corners{path.front()};
  for (std::size_t next = 2; next < path.size(); ++next) {
    if (!is_clear(field, corners.back(), path[next], room)) corners.push_back(path[next - 1]);
  }
  corners.push_back(path.back());
  return corners;
}

/// The same line from its other end, with a point at least every `spacing`.
Path turned_round(const Path& path, double spacing) {
  Path points{path.back()};
  for (std::size_t end = path.size() - 1; end > 0; --end) {
    const int parts = static_cast<int>(glm::distance(path[end], path[end - 1]) / spacing) + 1;
    for (int part = 1; part < parts; ++part) points.push_back(glm::mix(path[end], path[end - 1], 1.0 * part / parts));
    points.push_back(path[end - 1]);
  }
  return points;
}

/// Pulling overshoots each bend, and pulling from the other end takes that back. A little less room each time keeps
/// rounding from breaking up the lines that already touch.
Path taut(const WalkField& field, Path path, double room) {
  const double cell = field.grid().cell;
  path = pulled(field, path, room);
  for (const double relief : {0.02, 0.04}) path = pulled(field, turned_round(path, cell), room - relief * cell);
  return path;
}

}  // namespace

std::optional<Path> find_path(const WalkField& field, dvec2 from, dvec2 to, double radius) {
  for (const dvec2 end : {from, to}) {
    if (!field.grid().covers(end) || field.distance_at(end) < radius) return {};
  }
  const double room = radius + margin * field.grid().cell;
  if (is_clear(field, from, to, room)) return Path{from, to};

  Search search(field, room);
  const std::optional<ivec2> start = search.cell_near(from, radius);
  const std::optional<ivec2> goal = search.cell_near(to, radius);
  if (!start || !goal) return {};
  Path path = search.between(*start, *goal);
  if (path.empty()) return {};
  path.insert(path.begin(), from);
  path.push_back(to);
  return taut(field, std::move(path), room);
}

}  // namespace rushlight::scene
