#pragma once

#include <cstdint>
#include <span>

#include "base/math.hpp"
#include "rushlight/object.hpp"
#include "rushlight/weather.hpp"

namespace rushlight::passes {

inline constexpr double step_seconds = 1.0 / steps_per_second;

/// A capsule's axis, in the scene's space.
struct Segment {
  dvec3 from{};
  dvec3 to{};

  [[nodiscard]] dvec3 middle() const { return (from + to) / 2.0; }
};

/// A capsule in the course of one step. If it is new or was teleported, `before` equals `now`.
struct Mover {
  ObjectId object{};
  uint index = 0;  ///< Among its object's capsules.
  const Capsule* capsule = nullptr;
  Segment before{};
  Segment now{};
  double radius = 0;

  [[nodiscard]] dvec3 velocity() const { return (now.middle() - before.middle()) / step_seconds; }
};

/// All that a simulation may know. No camera or setting is in it, so every view of a scene shows the same world.
struct Step {
  std::int64_t number = 0;  ///< It ends at `number * step_seconds` on the scene's clock. Noise follows it.
  dvec3 focus{};            ///< What windows follow: the first player, else the first mover, else the origin.
  std::span<const Mover> movers{};
  Weather weather{};

  [[nodiscard]] double time() const { return static_cast<double>(number) * step_seconds; }
};

}  // namespace rushlight::passes
