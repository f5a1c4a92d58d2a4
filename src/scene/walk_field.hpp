#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/math.hpp"

namespace rushlight::scene {

inline constexpr int most_walk_cells = 4096;  ///< Along each side.
inline constexpr float open_ground = 1e6F;    ///< The distance where there is no wall.

/// Square cells over the scene's x and z.
struct CellGrid {
  dvec3 corner{};  ///< The least x and z of the first cell. Floors are measured from its y.
  double cell = 1;
  ivec2 size{};

  [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(size.x) * size.y; }
  [[nodiscard]] std::size_t index_of(ivec2 at) const { return static_cast<std::size_t>(at.y) * size.x + at.x; }
  [[nodiscard]] bool holds(ivec2 at) const { return at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y; }
  [[nodiscard]] dvec2 centre_of(ivec2 at) const { return dvec2(corner.x, corner.z) + (dvec2(at) + 0.5) * cell; }
  /// Counted from the corner.
  [[nodiscard]] dvec2 in_cells(dvec2 place) const { return (place - dvec2(corner.x, corner.z)) / cell; }
  [[nodiscard]] bool covers(dvec2 place) const {
    return in_cells(place) == glm::clamp(in_cells(place), dvec2(0), dvec2(size));
  }
};

/// Signed distances to walls, and the floor's height, at the centres of cells. Between centres both are bilinear.
class WalkField {
 public:
  static constexpr int tile_side = 64;

  struct Sample {
    float distance = open_ground;
    float floor = 0;
  };
  using Tile = std::array<Sample, std::size_t{tile_side} * tile_side>;  ///< Row by row.

  /// Both lists are row by row over the whole grid. `floors` may be empty.
  WalkField(const CellGrid& grid, const std::vector<float>& distances, const std::vector<float>& floors);

  [[nodiscard]] const CellGrid& grid() const { return grid_; }
  [[nodiscard]] bool has_floor() const { return has_floor_; }
  /// Its y is the range of the floor.
  [[nodiscard]] const Box& bounds() const { return bounds_; }

  [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
  [[nodiscard]] std::size_t tile_of(ivec2 at) const {
    return static_cast<std::size_t>(at.y / tile_side) * tiles_across_ + at.x / tile_side;
  }
  [[nodiscard]] static std::size_t within_tile(ivec2 at) {
    return static_cast<std::size_t>(at.y % tile_side) * tile_side + at.x % tile_side;
  }
  [[nodiscard]] const Sample& sample(ivec2 at) const { return tiles_[tile_of(at)][within_tile(at)]; }

  [[nodiscard]] double distance_at(dvec2 place) const;
  [[nodiscard]] std::optional<double> floor_at(dvec2 place) const;

 private:
  [[nodiscard]] double blend(float Sample::* member, dvec2 place) const;

  CellGrid grid_;
  bool has_floor_;
  int tiles_across_;
  std::vector<Tile> tiles_;
  Box bounds_;
};

}  // namespace rushlight::scene
