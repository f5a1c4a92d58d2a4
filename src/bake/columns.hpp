#pragma once

#include <array>
#include <limits>
#include <span>
#include <vector>

#include "base/math.hpp"

namespace rushlight::bake {

/// A range of heights over one cell, in which nobody can stand.
struct Solid {
  float low = 0;
  float high = 0;
  float floor = -std::numeric_limits<float>::infinity();  ///< Its highest surface that is level enough to walk on.
  /// Its lowest surface is seen from behind by what is under it, which is therefore inside something.
  bool is_lid = false;
};

/// What fills the space over a square of cells, after Mononen's Recast. x and z are in cells, and y is in metres.
class Columns {
 public:
  /// Solids that are less than `head_room` apart become one.
  Columns(int side, float head_room);

  void add(ivec2 cell, Solid solid);
  /// Adds to every cell that the triangle enters, however slightly.
  void add(const std::array<vec3, 3>& triangle, bool is_floor, bool is_lid);

  /// Lowest first.
  [[nodiscard]] std::span<const Solid> over(ivec2 cell) const { return columns_[index_of(cell)]; }

 private:
  [[nodiscard]] std::size_t index_of(ivec2 cell) const { return static_cast<std::size_t>(cell.y) * side_ + cell.x; }

  int side_;
  float head_room_;
  std::vector<std::vector<Solid>> columns_;
};

}  // namespace rushlight::bake
