#pragma once

#include <span>

#include "bake/baked_model.hpp"
#include "bake/distances.hpp"
#include "rushlight/navigation.hpp"
#include "scene/land.hpp"

namespace rushlight::bake {

/// Triangles in a scene.
struct Scenery {
  const BakedPrimitive* mesh = nullptr;
  dmat4 scene_from_mesh{1};
  bool double_sided = false;
};

/// Finds the lowest floor in each cell. `rules` must have been checked, and `land` may be null. Uses every core.
/// Throws `Error` if a place that ground must be reachable from is not walkable.
Floors find_floors(std::span<const Scenery> scenery, const scene::Land* land, const NavigationBake& rules);

}  // namespace rushlight::bake
