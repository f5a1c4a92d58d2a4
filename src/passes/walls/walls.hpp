#pragma once

#include "graph/graph.hpp"
#include "passes/walls/walls.h"

namespace rushlight::scene {
class WalkField;
}

namespace rushlight::passes {

/// A scene's walkable ground. A default one is open everywhere, and walls.glsl can be asked about it too.
struct Walls {
  const scene::WalkField* field = nullptr;
  WallsData data{};

  explicit operator bool() const { return field != nullptr; }

  /// Its images never change, so the pass depends on nothing.
  WallsData read_by(Pass& /*pass*/) const { return data; }
};

}  // namespace rushlight::passes
