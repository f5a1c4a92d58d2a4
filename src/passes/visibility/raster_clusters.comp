#version 460
// Draws the small triangles of each cluster, one workgroup a cluster, and lists the large ones.

#include "passes/visibility/triangle.glsl"

PARAMETERS(RasterClusters);
layout(local_size_x = 64) in;

const uint shared_vertex_count = 64;
const uint shared_triangle_count = 1 << triangle_bits;
const bool may_clip = true;
#include "passes/visibility/draw_triangle.glsl"

shared vec4 clip_positions[shared_vertex_count];
uint cluster_index;
RasterView cluster_view;

RasterView view_at(uint vertex) {
  return cluster_view;
}

vec4 clip_at(uint vertex) {
  return clip_positions[vertex];
}

uint id_at(uint vertex, uint triangle) {
  return cluster_index << triangle_bits | triangle;
}

void main() {
  if (list_group() >= length_of(pass.queue.header)) return;
  cluster_index = pass.queue.items.at[list_group()];
  Cluster cluster = pass.canvas.clusters.at[cluster_index];
  cluster_view = pass.canvas.views.at[view_of(cluster)];
  Placed placed = place(pass.canvas.scene, cluster.instance);
  uint thread = gl_LocalInvocationIndex;

  empty_sorted_triangles();
  if (thread < vertex_count_of(cluster)) {
    uint vertex = placed.geometry.meshlet_vertices.at[cluster.first_vertex + thread];
    vec4 clip = clip_position(placed, vertex, cluster_view.clip_from_world, vec2(cluster_view.size));
    clip_positions[thread] = clip;
    share_vertex(thread, clip, cluster_view);
  }
  barrier();

  uint flags = placed.instance.flags | cluster_view.forced_flags;
  for (uint triangle = thread; triangle < triangle_count_of(cluster); triangle += gl_WorkGroupSize.x)
    sort_triangle(corners_of(placed.geometry, cluster, triangle), triangle, flags);
  barrier();
  draw_sorted_triangles();
}
