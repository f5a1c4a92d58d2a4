#pragma once

#include "passes/visibility/raster.hpp"

namespace rushlight::passes {

/// Draws the batch's swarm for the camera, but for the animals that `occluders` hide.
DrawnSwarm draw_swarm(Graph& graph, const Settings& settings, const Batch& batch, const Pyramid& occluders,
                      const RasterTarget& target);

/// Draws it into each of the batch's shadow maps.
void draw_swarm_shadows(Graph& graph, const Settings& settings, const Batch& batch, const RasterTarget& target);

/// The tally that counts the animals which the camera drew at a LOD.
std::string swarm_tally(uint lod);

}  // namespace rushlight::passes
