#pragma once

#include <optional>

#include "passes/lighting/lighting.h"
#include "rushlight/clouds.hpp"
#include "rushlight/light.hpp"
#include "rushlight/sky.hpp"

namespace rushlight::passes {

/// A device's copies of the images of a `Clouds`, or the built-in ones.
struct CloudTextures {
  Texture weather{};
  Texture next_weather{};
  Texture shape{};
  Texture detail{};
};

/// All of a scene that its sky depends on, without what a view's settings turn off.
struct SkyScene {
  std::optional<Sky> sky{};  ///< It has angles, not an hour.
  std::optional<Clouds> clouds{};
  CloudTextures textures{};

  // These light clouds that have no sky.
  EnvironmentData environment{};
  uint environment_revision = 0;
  Light light{.intensity = 0};

  bool operator==(const SkyScene& other) const {
    return sky == other.sky && clouds == other.clouds && environment_revision == other.environment_revision &&
           light == other.light;
  }
};

}  // namespace rushlight::passes
