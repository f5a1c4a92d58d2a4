#pragma once

// The light behind the clouds. It needs no device.

#include "passes/lighting/lighting.h"
#include "passes/sky/sky.h"
#include "rushlight/light.hpp"
#include "rushlight/sky.hpp"

namespace rushlight::passes {

struct Daylight {
  vec3 unit{1};  ///< The cd/m² that 1 stands for in the next four.
  AtmosphereData atmosphere{};
  SkyImage image{};
  Discs discs{};
  Luminary key{};  ///< The sun, or at night the moon.
  Light light{};   ///< The key, after the air, at y = 0.
};

/// `sky` must have angles, not an hour. `camera_height` is its y in the scene.
Daylight daylight_of(const Sky& sky, double camera_height);

/// With no atmosphere. `key` is a directional light, or has no intensity.
Daylight daylight_of(const EnvironmentData& environment, const Light& key);

}  // namespace rushlight::passes
