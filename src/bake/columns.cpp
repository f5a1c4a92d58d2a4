#include "bake/columns.hpp"

#include <algorithm>

namespace rushlight::bake {
namespace {

constexpr int x_axis = 0;
constexpr int y_axis = 1;
constexpr int z_axis = 2;

/// A triangle that a cell's four sides have cut has at most 7 corners. The rest is room for rounding.
struct Polygon {
  std::array<vec3, 12> corners;
  std::size_t count = 0;

  void add(vec3 corner) {
    if (count < corners.size()) corners[count++] = corner;
  }

  /// The least and the most.
  [[nodiscard]] vec2 extent(int axis) const {
    vec2 range(corners[0][axis]);
    for (std::size_t i = 1; i < count; ++i) {
      range = {std::min(range.x, corners[i][axis]), std::max(range.y, corners[i][axis])};
    }
    return range;
  }

  /// Removes what lies before a plane, and returns it.
  Polygon cut_off(int axis, float plane) {
    const Polygon whole = *this;
    Polygon before{};
    count = 0;
    for (std::size_t i = 0; i < whole.count; ++i) {
      const vec3 from = whole.corners[i];
      const vec3 to = whole.corners[i + 1 < whole.count ? i + 1 : 0];
      (from[axis] < plane ? before : *this).add(from);
      if ((from[axis] < plane) == (to[axis] < plane)) continue;
      const vec3 crossing = glm::mix(from, to, (plane - from[axis]) / (to[axis] - from[axis]));
      before.add(crossing);
      add(crossing);
    }
    return before;
  }
};

/// Calls `use` with the polygon's part in each unit slice, from 0 to `side`, that has one.
template <class Use>
void slice(Polygon polygon, int axis, int side, const Use& use) {
  const vec2 extent = polygon.extent(axis);
  const bool overlaps = extent.y >= 0 && extent.x < static_cast<float>(side);
  if (!overlaps) return;
  if (extent.x < 0) polygon.cut_off(axis, 0);
  for (int index = static_cast<int>(std::max(extent.x, 0.0F)); index < side && polygon.count > 0; ++index) {
    const auto plane = static_cast<float>(index + 1);
    if (extent.y <= plane) return use(index, polygon);
    if (const Polygon part = polygon.cut_off(axis, plane); part.count > 0) use(index, part);
  }
}

Solid joined(const Solid& a, const Solid& b) {
  return {.low = std::min(a.low, b.low),
          .high = std::max(a.high, b.high),
          .floor = std::max(a.floor, b.floor),
          .is_lid = a.low == b.low ? a.is_lid && b.is_lid : (a.low < b.low ? a : b).is_lid};
}

}  // namespace

Columns::Columns(int side, float head_room)
    : side_(side), head_room_(head_room), columns_(static_cast<std::size_t>(side) * side) {}

void Columns::add(ivec2 cell, Solid solid) {
  std::vector<Solid>& column = columns_[index_of(cell)];
  const auto first = std::ranges::find_if(column, [&](const Solid& old) { return old.high + head_room_ > solid.low; });
  auto end = first;
  for (; end != column.end() && end->low < solid.high + head_room_; ++end) solid = joined(solid, *end);
  if (first == end) {
    column.insert(first, solid);
  } else {
    *first = solid;
    column.erase(first + 1, end);
  }
}

void Columns::add(const std::array<vec3, 3>& triangle, bool is_floor, bool is_lid) {
  const Polygon whole{.corners = {triangle[0], triangle[1], triangle[2]}, .count = 3};
  slice(whole, z_axis, side_, [&](int row, const Polygon& strip) {
    slice(strip, x_axis, side_, [&](int column, const Polygon& piece) {
      const vec2 heights = piece.extent(y_axis);
      Solid solid{.low = heights.x, .high = heights.y, .is_lid = is_lid};
      if (is_floor) solid.floor = solid.high;
      add({column, row}, solid);
    });
  });
}

}  // namespace rushlight::bake
