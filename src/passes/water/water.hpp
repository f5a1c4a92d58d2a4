#pragma once

#include "passes/water/wakes.hpp"

namespace rushlight::passes {

/// What a scene has of water.
struct WaterScene {
  const WaterBody* body = nullptr;  ///< Null if it has none but what rain leaves.
  const Stamps* stamps = nullptr;
  Texture noise{};  ///< See bake/water_patterns.hpp.
  Texture wave_pattern{};
};

/// The water to lay over the surfaces. A default one leaves them dry.
struct Wet {
  uint variant = 0;
  WetData data{};
  Shelter shelter{};
  Wakes wakes{};
  Image drops{};

  WetData read_by(Pass& pass) const;
};

/// Draws the shelter map, the wakes and the raindrops, as far as the frame needs them.
Wet prepare_water(Graph& graph, const Frame& frame, const WaterScene& scene, const Instances& instances,
                  const Casters& casters, ShelterStore& store);

}  // namespace rushlight::passes
