#pragma once

// Each batch of views gets the terrain as an ordinary mesh, made for it in this frame, with one LOD for each view.
// Culling, the rasterisers and the material pass then treat it like any other.

#include <span>

#include "passes/geometry/geometry.hpp"
#include "passes/terrain/lod.hpp"
#include "passes/visibility/visibility.h"

namespace rushlight::passes {

/// For the view that `raster_view` made from `viewpoint`. Quads are at least `least_quad` pixels wide. An orthographic
/// view has its full detail round `middle`, a point in the scene.
TerrainViewer terrain_viewer(const Viewpoint& viewpoint, const RasterView& view, double least_quad, dvec3 middle);

/// `viewers` has one for each of the batch's views, or one that all `view_count` share. `name` is the batch's.
Instances with_terrain(Graph& graph, const std::string& name, Instances instances,
                       std::span<const TerrainViewer> viewers, uint view_count);

/// Like `depths_in_view` for the land and the box round all else, but it ends where every ray has met the ground.
DepthRange depths_over(const scene::Land& land, const Viewpoint& viewpoint, const Box& objects);

}  // namespace rushlight::passes
