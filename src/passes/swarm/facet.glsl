// From a triangle's id to its animal, dressed as an instance so that the material pass treats it like any other.
#ifndef RUSHLIGHT_SWARM_FACET_GLSL
#define RUSHLIGHT_SWARM_FACET_GLSL

#include "passes/geometry/vertex.glsl"
#include "passes/swarm/animals.glsl"

bool is_of_swarm(uint id) {
  return (vertex_features & vertex_swarm) != 0 && (id & swarm_id_bit) != 0;
}

mat3x4 rows_of(mat3 axes, vec3 origin) {
  return transpose(mat4x3(axes[0], axes[1], axes[2], origin));
}

Placed place_animal(SwarmData swarm, AirData air, uint index, AnimalFace face) {
  Animal animal = swarm.animals.at[index];
  AnimalPose now = pose_of(swarm, animal, index, 0.0);
  AnimalPose before = pose_of(swarm, animal, index, air.seconds_back);

  Instance instance;
  instance.geometry = swarm.geometry;
  instance.flags = face.flags;
  instance.object_id = 0;
  instance.rows = rows_of(now.axes, vec3(0.0));
  instance.previous_rows = rows_of(before.axes, before.origin - now.origin);
  instance.material = face.material;
  instance.stretch = swarm.body_length;
  instance.rest_part = 0;
  instance.clip_rate = uint(unpackHalf2x16(animal.turning_and_gait).y * (phase_per_loop / ticks_per_second));
  instance.clip_phase = now.phase - air.ticks * instance.clip_rate;

  Geometry geometry = swarm.geometry.at[0];
  Placed placed = Placed(instance, geometry, now.origin, air.seconds_back != 0.0, air, 0.0, geometry.vertices,
                         tint_of(index, swarm.variety));
  placed.geometry.vertices = baked_vertices(placed, uint(baked_frame(placed, air.ticks)));
  return placed;
}

Facet animal_facet(DrawnSwarmData drawn, AirData air, uint id) {
  uint lod = bitfieldExtract(id, swarm_lod_shift, 2);
  // Indexing a parameter by a variable would copy it to memory.
  Reads(uint) slots = drawn.drawn[0];
  uint first_triangle = 0;
  [[unroll]] for (uint other = 1; other < swarm_lod_count; ++other) {
    if (other != lod) continue;
    slots = drawn.drawn[other];
    first_triangle = drawn.first_triangles[other];
  }
  int bits = triangle_bits_of(lod);
  uint index = slots.at[bitfieldExtract(id, bits, swarm_lod_shift - bits)];
  uint triangle = first_triangle + bitfieldExtract(id, 0, bits);
  Placed placed = place_animal(drawn.swarm, air, index, drawn.swarm.faces.at[triangle]);
  return Facet(placed, 3 * triangle + uvec3(0, 1, 2), lod, hash(index) + lod, triangle);
}

#endif
