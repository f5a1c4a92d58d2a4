#pragma once

#include <memory>
#include <vector>

#include "passes/fog/medium.h"
#include "passes/forces/forces.hpp"
#include "passes/frame.hpp"
#include "passes/terrain/ground.hpp"
#include "passes/water/body.hpp"
#include "rushlight/fog.hpp"

namespace rushlight::passes {

struct FogScene {
  Fog fog{};
  std::vector<FogBox> boxes{};
};

/// What fog lies on and moves with.
struct FogSurroundings {
  const Ground& ground;
  const WaterBody* water;  ///< May be null.
  const Air& air;
};

/// What a view keeps of its fog, besides the graph's histories.
struct FogStore {
  std::unique_ptr<gpu::Image> noise;
};

/// The fog in one view.
struct Medium {
  FogLayer haze{};
  FogLayer ground_fog{};
  WaterLevel water{.level = no_water_level};
  Ground ground{};
  Air air{};
  Buffer<FogBoxData> boxes{};
  uint box_count = 0;
  double farthest_box = 0;  ///< The depth by which they have all ended.
  Image noise{};

  [[nodiscard]] bool empty() const { return haze.density == 0 && ground_fog.density == 0 && box_count == 0; }
  MediumData read_by(Pass& pass) const;
};

Medium medium_in_view(Graph& graph, const Frame& frame, const FogScene& scene, const FogSurroundings& around,
                      FogStore& store);

}  // namespace rushlight::passes
