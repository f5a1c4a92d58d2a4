#pragma once

// What follows from a `Sky` alone. It needs no device.

#include "passes/sky/sky.h"
#include "rushlight/light.hpp"
#include "rushlight/sky.hpp"

namespace rushlight::passes {

struct Daylight {
  vec3 unit{1};  ///< The cd/m² that 1 stands for in the next three.
  AtmosphereData atmosphere{};
  Discs discs{};
  Luminary key{};  ///< The sun, or at night the moon.
  Light light{};   ///< The key, after the air, at y = 0.
};

/// `sky` must have angles, not an hour. `camera_height` is its y in the scene.
Daylight daylight_of(const Sky& sky, double camera_height);

}  // namespace rushlight::passes
