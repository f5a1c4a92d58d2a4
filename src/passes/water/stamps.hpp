#pragma once

#include <deque>

#include "passes/simulation/step.hpp"
#include "passes/water/body.hpp"

namespace rushlight::passes {

/// A mover's push on the water. It spreads as a ring, and fades.
struct Stamp {
  dvec3 position{};  ///< On the water's surface, or at the lowest point of a capsule that is not in the water.
  dvec2 drift{};     ///< The flow that carries it, in m/s.
  dvec2 heading{};   ///< The way that the mover went through the water. It shortens to 0 as the mover stops.
  double time = 0;
  double radius = 0;
  double strength = 0;
  bool on_floor = false;  ///< It is for a puddle, if there is one.

  [[nodiscard]] double lifetime() const { return on_floor ? 1.2 : 3.2; }
};

/// The stamps that have not yet faded. A step costs the GPU nothing: each frame draws them as they then are.
class Stamps {
 public:
  /// `body` is null if the scene has no water.
  void take_step(const Step& step, const WaterBody* body);

  /// The oldest first.
  [[nodiscard]] const std::deque<Stamp>& all() const { return stamps_; }
  [[nodiscard]] dvec2 focus() const { return focus_; }

 private:
  std::deque<Stamp> stamps_;
  dvec2 focus_{};
};

}  // namespace rushlight::passes
