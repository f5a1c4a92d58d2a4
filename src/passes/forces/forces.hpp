#pragma once

#include <memory>
#include <span>

#include "graph/graph.hpp"
#include "passes/forces/air.h"
#include "passes/simulation/step.hpp"
#include "rushlight/force.hpp"

namespace rushlight::passes {

/// The air, as one view sees it in one frame.
struct Air {
  Weather weather{};
  dvec3 drift{};  ///< How far the wind has carried it since time 0.
  double time = 0;
  double seconds_back = 0;  ///< See `AirData`.
  dvec3 camera_position{};
  dvec3 window_corner{};
  Image velocity{};
  Image carried{};
  Image bend{};

  AirData read_by(Pass& pass) const;
};

/// It wraps round.
uint ticks_at(double seconds);

/// A small fluid grid that follows the simulation's focus.
class ForceField {
 public:
  /// Returns the flow before it was projected, which only tests read.
  Image step(Graph& graph, const Step& step, std::span<const Force> forces);
  /// Sets the window and the images, if there has been a step.
  void lend(Graph& graph, Air& air) const;

 private:
  struct Images {
    explicit Images(gpu::Device& device);

    gpu::Image velocity;
    gpu::Image carried;
    gpu::Image bend;
  };

  std::unique_ptr<Images> latest_;
  std::unique_ptr<Images> spare_;
  dvec3 corner_{};
};

}  // namespace rushlight::passes
