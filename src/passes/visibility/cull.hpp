#pragma once

#include <string>
#include <vector>

#include "passes/camera/viewpoint.hpp"
#include "passes/geometry/geometry.hpp"
#include "passes/visibility/cull.h"

namespace rushlight::passes {

/// `origin` is the camera's position, and `lod_error` is in the view's pixels.
RasterView raster_view(const Viewpoint& viewpoint, dvec3 origin, uvec2 corner, uvec2 size, float lod_error);

/// Instances, and the views that they are drawn into together.
struct Batch {
  std::string name;  ///< Starts the names of its passes and lists.
  const Instances& instances;
  Buffer<RasterView> views;
  uint view_count = 1;
  bool shadows = false;
  bool is_camera = false;  ///< Its triangles count in the frame's report.
};

/// The most views in one batch, which bounds the memory that culling takes.
uint max_views_in_batch(const Instances& instances);

/// Indices of the clusters to draw. `cutout` is no resource if the scene has none.
struct Queues {
  List<uint> opaque;
  List<uint> cutout;
};

/// The farthest z in ever larger squares of a view.
struct Pyramid {
  Buffer<float> texels{};
  PyramidShape shape{};
  mat4 clip_from_world{};
};

struct Culled {
  Buffer<Cluster> clusters;
  Queues queues;
  List<Retry> retries;  ///< Those that `occluders` hid.
};

/// Culls instances, picks their LODs and culls their meshlets. With no `occluders.texels`, nothing is occluded.
Culled cull(Graph& graph, const Batch& batch, const Pyramid& occluders = {});

Queues cull_retries(Graph& graph, const Batch& batch, const List<Retry>& retries, const Pyramid& occluders);

}  // namespace rushlight::passes
