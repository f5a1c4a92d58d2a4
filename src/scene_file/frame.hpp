#pragma once

#include <glm/ext/quaternion_trigonometric.hpp>

#include "base/math.hpp"

namespace rushlight::scene_file {

/// Where something is: a `Transform` to calculate with.
struct Frame {
  dvec3 position{0};
  dquat rotation{1, 0, 0, 0};
  dvec3 scale{1};

  [[nodiscard]] dvec3 point(dvec3 local) const { return position + rotation * (scale * local); }
  [[nodiscard]] Transform transform() const {
    return {.position = to_public(position), .rotation = to_public(rotation), .scale = to_public(scale)};
  }

  bool operator==(const Frame&) const = default;
};

/// Turns about Z, then about X, then about Y: roll, pitch and yaw.
inline dquat rotation_from_degrees(dvec3 degrees) {
  const dvec3 angles = glm::radians(degrees);
  return glm::angleAxis(angles.y, dvec3(0, 1, 0)) * glm::angleAxis(angles.x, dvec3(1, 0, 0)) *
         glm::angleAxis(angles.z, dvec3(0, 0, 1));
}

inline dquat turn_by(double degrees) {
  return rotation_from_degrees({0, degrees, 0});
}

}  // namespace rushlight::scene_file
