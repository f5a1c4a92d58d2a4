// What the rasterisers draw, and what they leave behind.
#ifndef RUSHLIGHT_VISIBILITY_VISIBILITY_H
#define RUSHLIGHT_VISIBILITY_VISIBILITY_H

#include "passes/geometry/geometry.h"

BEGIN_SHARED(passes)

/// A pixel of the visibility buffer is z in its high 32 bits and a triangle's id in its low 32, so that an atomic
/// maximum keeps the nearest. An id is a cluster's index, then this many bits for the triangle in it. 0 is no surface.
/// The swarm has ids of its own: see swarm/animals.h.
const int triangle_bits = 7;

const int near_plane_index = 4;  ///< In `RasterView::planes`, after the four sides.

/// The camera, one shadow map, or one face of a probe.
struct RasterView {
  mat4 clip_from_world;
  vec4 planes[6];  ///< Round all that it may draw. They face inwards, and their normals are of unit length.
  /// Restless things outside these shade nothing that the camera sees. They are zeros in all but shadow maps.
  vec4 caster_planes[4];
  uvec2 origin;  ///< Of its rectangle in the target, in pixels.
  uvec2 size;
  vec3 eye;  ///< If orthographic: the direction of view.
  uint orthographic;
  float allowed_error;  ///< How far a LOD may stray, in metres: at a distance of 1 m, unless orthographic.
  float range;          ///< Nothing further than this from the eye is drawn. Perspective only.
  float least_error;    ///< How far a LOD may stray however near it is, in metres.
  uint forced_flags;    ///< Instances are drawn as if they had these flags too.
  uint draws_still;     ///< Whether it shows the instances that are not `instance_restless`.
  uint draws_restless;  ///< Whether it shows those that are, and the swarm.
  uint trims_still;     ///< Whether `caster_planes` hold for the others too.
  uint unused;
};
DECLARE_BUFFER(RasterView, 16)

/// One meshlet of one instance in one view. Clusters are numbered in the scene's order, whatever is culled, so that
/// equal depths always resolve the same way.
struct Cluster {
  uint instance;
  uint first_vertex;
  uint first_triangle;
  uint details;  ///< See cluster.glsl.
};
DECLARE_BUFFER(Cluster, 16)

/// A transparent surface in a pixel's linked list, which is in no order.
struct Layer {
  uint z;
  uint id;
  uint next;  ///< Its index plus 1, or 0 at the end.
};
DECLARE_BUFFER(Layer, 4)

/// Any more are left out.
const int most_layers_in_pixel = 512;

END_SHARED

#endif
