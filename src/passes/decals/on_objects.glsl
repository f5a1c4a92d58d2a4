// Lays an object's own decals, in the material pass. They are projected onto its rest pose, so they need the triangle.
#ifndef RUSHLIGHT_DECALS_ON_OBJECTS_GLSL
#define RUSHLIGHT_DECALS_ON_OBJECTS_GLSL

#include "passes/decals/lay.glsl"
#include "passes/material/evaluate.glsl"

Spot spot_on(Hit hit, Reads(Vertex) vertices, mat3 axes, vec3 origin) {
  mat3 corners;
  vec3 blend = vec3(0.0);
  [[unroll]] for (int i = 0; i < 3; ++i) {
    Vertex vertex = vertices.at[hit.vertices[i]];
    corners[i] = vertex.position;
    blend += unpack_direction(vertex.normal, 16) * hit.weights.here[i];
  }
  // Edges keep their precision far from the mesh's origin, where corners lose it.
  mat2x3 edges = mat2x3(corners[1] - corners[0], corners[2] - corners[0]);
  if (!has(hit.placed, instance_has_normals)) blend = cross(edges[0], edges[1]);
  vec3 normal = normalise_or(cofactors(axes) * blend * sign(determinant(axes)), vec3(0.0, 1.0, 0.0));
  return Spot(axes * (corners[0] + edges * hit.weights.here.yz) + origin,
              axes * edges * mat2(hit.weights.per_x.yz, hit.weights.per_y.yz), normal);
}

Spot spot_in_world(Hit hit, Surface surface) {
  Spot spot = spot_on(hit, hit.placed.geometry.vertices, axes_of(hit.placed), hit.placed.origin);
  if (dot(spot.normal, surface.face_normal) < 0.0) spot.normal = -spot.normal;
  return spot;
}

// Or where it would be, if the object has none.
uint first_decal_on(ObjectDecalList list, uint object_id) {
  uint first = 0;
  for (uint count = list.count; count > 0; count /= 2) {
    if (list.decals.at[first + count / 2].object_id < object_id) {
      first += count / 2 + 1;
      --count;
    }
  }
  return first;
}

void lay_object_decals(inout Surface surface, inout Finish finish, inout vec3 emission, ObjectDecalList list, Hit hit) {
  if (hit.placed.instance.rest_part == 0) return;
  RestPart part = list.rest_parts.at[hit.placed.instance.rest_part - 1];
  Spot at_rest = spot_on(hit, part.vertices, transpose(mat3(part.rows)), last_column(part.rows));
  Spot world = spot_in_world(hit, surface);

  Remains remains = all_remains;
  uint object_id = hit.placed.instance.object_id;
  // The item of zeros after the last decal ends the loop.
  for (uint index = first_decal_on(list, object_id); list.decals.at[index].object_id == object_id; ++index) {
    Projected at = project_onto(at_rest, list.decals, index);
    if (list.decals.at[index].wraps != 0) {
      at = Projected(hit.first_uvs * hit.weights.here, hit.first_uvs * mat2x3(hit.weights.per_x, hit.weights.per_y),
                     1.0);
    }
    if (at.strength > 0.0) lay(surface, remains, emission, list.decals, index, at, world);
  }
  finish = reduced(finish, remains);
}

#endif
