// What a triangle's id in the camera's visibility buffer stands for.
#ifndef RUSHLIGHT_MATERIAL_FACET_GLSL
#define RUSHLIGHT_MATERIAL_FACET_GLSL

#include "passes/material/material.h"
#include "passes/swarm/facet.glsl"
#include "passes/visibility/cluster.glsl"

Facet facet_of(SceneData scene, Reads(Cluster) clusters, uint id) {
  Cluster cluster = clusters.at[cluster_in(id)];
  Placed placed = place(scene, cluster.instance);
  return Facet(placed, vertices_of(placed.geometry, cluster, triangle_in(id)), lod_of(cluster),
               hash(cluster.instance) + cluster.first_triangle, triangle_in(id));
}

Facet facet_of(DrawnScene drawn, uint id) {
  if (is_of_swarm(id)) return animal_facet(drawn.swarm, drawn.scene.air, id);
  return facet_of(drawn.scene, drawn.clusters, id);
}

#endif
