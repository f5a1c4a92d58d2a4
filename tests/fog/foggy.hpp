#pragma once

#include <numbers>

#include "render/support/rig.hpp"

namespace rushlight::test {

inline constexpr Colour white{.r = 1, .g = 1, .b = 1};

inline double henyey_greenstein(double anisotropy, double cosine) {
  const double squared = anisotropy * anisotropy;
  return (1 - squared) / (4 * std::numbers::pi * std::pow(1 + squared - 2 * anisotropy * cosine, 1.5));
}

/// The rig's camera is 10 m above the floor.
class Foggy : public Rig {
 protected:
  Foggy() { set("ssao.enabled", false); }

  /// It shows `brightness`, whatever lights it.
  ObjectId add_floor(float brightness, float half_side = 30) {
    return scene.add(model_of({{ground(half_side), glowing(vec3(brightness))}}));
  }

  /// The red along one line of the picture, at `x`.
  static double red_at(const LinearPicture& picture, double x) {
    return mean_of(picture, {.x = pixel_at({x, 0}).x, .y = side / 2 - 4, .width = 1, .height = 8}).r;
  }
};

}  // namespace rushlight::test
