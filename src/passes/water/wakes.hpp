#pragma once

#include "passes/water/shelter.hpp"
#include "passes/water/stamps.hpp"

namespace rushlight::passes {

/// A default one is no wakes.
struct Wakes {
  Image slopes{};
  vec2 corner{};
  vec2 extent{};

  WakeData read_by(Pass& pass) const { return {.corner = corner, .extent = extent, .slopes = pass.read(slopes)}; }
};

/// Draws the part of the window round the stamps' focus that has ripples in view.
Wakes draw_wakes(Graph& graph, const Frame& frame, const Stamps& stamps, const Ground& ground, const Shelter& shelter);

}  // namespace rushlight::passes
