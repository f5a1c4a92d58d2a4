#ifndef RUSHLIGHT_VISIBILITY_CLUSTER_GLSL
#define RUSHLIGHT_VISIBILITY_CLUSTER_GLSL

#include "passes/visibility/visibility.h"

Cluster make_cluster(uint instance, MeshletData meshlet, uint lod, uint view) {
  uint details = (meshlet.vertex_count - 1) | (meshlet.triangle_count - 1) << 6 | min(lod, 7) << 13 | view << 16;
  return Cluster(instance, meshlet.first_vertex, meshlet.first_triangle, details);
}

uint vertex_count_of(Cluster cluster) {
  return bitfieldExtract(cluster.details, 0, 6) + 1;
}

uint triangle_count_of(Cluster cluster) {
  return bitfieldExtract(cluster.details, 6, 7) + 1;
}

// 7 stands for all that are coarser too.
uint lod_of(Cluster cluster) {
  return bitfieldExtract(cluster.details, 13, 3);
}

uint view_of(Cluster cluster) {
  return cluster.details >> 16;
}

uint cluster_in(uint id) {
  return id >> triangle_bits;
}

uint triangle_in(uint id) {
  return bitfieldExtract(id, 0, triangle_bits);
}

// Indices into its meshlet's vertices.
uvec3 corners_of(Geometry geometry, uint triangle) {
  uint bytes = geometry.meshlet_triangles.at[triangle];
  return uvec3(bytes, bytes >> 8, bytes >> 16) & 0xffu;
}

uvec3 corners_of(Geometry geometry, Cluster cluster, uint triangle) {
  return corners_of(geometry, cluster.first_triangle + triangle);
}

// Indices into the geometry's attributes.
uvec3 vertices_of(Geometry geometry, Cluster cluster, uint triangle) {
  uvec3 at = cluster.first_vertex + corners_of(geometry, cluster, triangle);
  Reads(uint) vertices = geometry.meshlet_vertices;
  return uvec3(vertices.at[at.x], vertices.at[at.y], vertices.at[at.z]);
}

#endif
