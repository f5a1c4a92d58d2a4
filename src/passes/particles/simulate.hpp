#pragma once

#include <span>

#include "passes/particles/obstacles.hpp"
#include "passes/particles/source.hpp"
#include "passes/water/body.hpp"

namespace rushlight::passes {

/// Of all a scene's emitters at their peaks. A ribbon or a flare counts once for each of its pieces.
inline constexpr uint max_particles = 1'000'000;

/// What particles meet, measured from the step's focus.
struct ParticleSurroundings {
  Air air;
  Ground ground;
  const WaterBody* water;  ///< May be null.
  const ObstacleMap& obstacles;
};

/// All of them in one dispatch.
void step_particles(Graph& graph, const Step& step, std::span<ParticleSource* const> sources,
                    const ParticleSurroundings& around);

}  // namespace rushlight::passes
