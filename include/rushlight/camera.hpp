#pragma once

#include <cstdint>
#include <limits>

#include "rushlight/math.hpp"

namespace rushlight {

enum class Projection : std::uint8_t { perspective, orthographic };

/// The vertical extent is fixed; the horizontal one follows the picture's shape.
struct Camera {
  Vec3 position{};
  Quat rotation{};
  Projection projection = Projection::perspective;
  double vertical_fov = 45;  ///< Degrees, above 0 and below 180. Perspective only.
  double height = 2;         ///< Metres seen from the picture's bottom to its top. Orthographic only.
  double near_plane = 0.05;  ///< Metres. Above 0 in perspective.
  double far_plane = std::numeric_limits<double>::infinity();  ///< Metres.

  /// An upright perspective camera.
  static Camera look_at(Vec3 eye, Vec3 target);

  /// A three-quarter view from the front (+Z) in which all of `bounds` fits a picture of this `size`.
  static Camera framing(const Bounds& bounds, Size size);

  /// This camera, carried round the vertical line through `centre`: anticlockwise as seen from above.
  [[nodiscard]] Camera orbited(Vec3 centre, double degrees) const;
};

}  // namespace rushlight
