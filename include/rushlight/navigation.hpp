#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "rushlight/math.hpp"
#include "rushlight/texture.hpp"

namespace rushlight {

/// Which ground `Scene::bake_navigation` counts as walkable.
struct NavigationBake {
  Bounds bounds{};         ///< Where floors are looked for. At most 4,096 cells along x and along z.
  double cell = 0.1;       ///< Metres between samples, from 0.01 to 100.
  double slope = 45;       ///< The steepest floor, in degrees from 0 to 85.
  double step = 0.3;       ///< The highest ledge that can be climbed, in metres up to 100.
  double head_room = 1.8;  ///< The least free height over a floor, in metres from 0.01 to 100.
  /// If there are any, ground is kept only if it is joined to one of these places. Their y is ignored.
  std::vector<Vec3> reachable_from{};
};

/// Walkable ground, as tiles of signed distances to the nearest wall. It never changes, copies share their tiles, and
/// any thread may ask it questions. Its functions throw `Error` for a value that is not finite or out of range.
class Navigation {
 public:
  /// No tiles.
  Navigation() = default;

  /// From rows of masks of one size, at most 4,096 pixels a side in all. A pixel is a square of `cell` metres, and is
  /// walkable if its red is at least half. The top left is at `corner`'s x and z, and rows run towards +Z.
  static Navigation painted(const std::vector<std::vector<Texture>>& rows, Vec3 corner, double cell);

  /// Its y is the range of the floor. All zeros if there are no tiles.
  [[nodiscard]] Bounds bounds() const;
  /// Metres to the nearest wall, and negative inside one. It is at most 1e6, which it is outside the bounds.
  [[nodiscard]] double distance(double x, double z) const;
  /// Inside a wall, that of the nearest floor. None outside the bounds, or if the tiles were painted.
  [[nodiscard]] std::optional<double> floor_height(double x, double z) const;

  /// The corners of a short way, from `from` to `to`, that keeps `radius` metres from every wall. Each lies on the
  /// floor, or at `from`'s y if there is none. No path if an end is out of bounds or too near a wall, or none exists.
  [[nodiscard]] std::optional<std::vector<Vec3>> find_path(Vec3 from, Vec3 to, double radius) const;

  explicit operator bool() const { return data_ != nullptr; }
  /// True of copies of one set of tiles.
  bool operator==(const Navigation&) const = default;

 private:
  friend struct Internals;
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace rushlight
