#pragma once

#include <vector>

#include "passes/simulation/step.hpp"
#include "scene/land.hpp"

namespace rushlight::passes {

/// A capsule in the scene's space.
struct Rod {
  dvec3 from{};
  dvec3 to{};
  double radius = 0;

  bool operator==(const Rod&) const = default;
  [[nodiscard]] Box bounds() const { return {.min = glm::min(from, to) - radius, .max = glm::max(from, to) + radius}; }
};

/// Capsules that together fill what the movers swept through in one step. Those that are clear of the land are left
/// out.
std::vector<Rod> swept_rods(std::span<const Mover> movers, const scene::Land& land);

}  // namespace rushlight::passes
