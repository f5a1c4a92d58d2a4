#version 460
// One workgroup a cluster. A thread transforms a vertex, then takes two triangles.

#include "passes/visibility/triangle.glsl"

PARAMETERS(RasterClusters);
layout(local_size_x = 64) in;

const uint shared_vertex_count = 64;
#include "passes/visibility/draw_triangle.glsl"

void main() {
  if (list_group() >= length_of(pass.queue.header)) return;
  uint cluster_index = pass.queue.items.at[list_group()];
  Cluster cluster = pass.canvas.clusters.at[cluster_index];
  Placed placed = place(pass.canvas.scene, cluster.instance);
  RasterView view = pass.canvas.views.at[view_of(cluster)];
  placed.instance.flags |= view.forced_flags;
  uint thread = gl_LocalInvocationIndex;

  if (thread < vertex_count_of(cluster)) {
    uint vertex = placed.geometry.meshlet_vertices.at[cluster.first_vertex + thread];
    share_vertex(thread, clip_position(placed, vertex, view.clip_from_world, vec2(view.size)), view);
  }
  barrier();

  for (uint triangle = thread; triangle < triangle_count_of(cluster); triangle += gl_WorkGroupSize.x) {
    uint id = cluster_index << triangle_bits | triangle;
    draw_triangle(corners_of(placed.geometry, cluster, triangle), id, placed.instance.flags, view);
  }
}
