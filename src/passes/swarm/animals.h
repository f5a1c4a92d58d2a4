// A swarm's animals, as the simulation keeps them and as views draw them.
#ifndef RUSHLIGHT_SWARM_ANIMALS_H
#define RUSHLIGHT_SWARM_ANIMALS_H

#include "passes/geometry/geometry.h"

BEGIN_SHARED(passes)

/// All that is kept of one. Its size, tint and temper follow from its index. Pairs are half floats.
struct Animal {
  vec3 position;  ///< From the swarm's origin.
  uint phase;     ///< Of its clip, of which 2^32 is one loop. It is odd, or else the animal has found no place yet.
  uint velocity;  ///< Along x and z.
  uint climb_and_speed;
  uint heading_and_pitch;  ///< Not half floats, but signed fractions of pi.
  uint turning_and_gait;   ///< Radians a second, and loops a second.
};
DECLARE_BUFFER(Animal, 16)

const uint swarm_lod_count = 4;

/// The id of an animal's triangle is this bit, two for its LOD, and 29 that hold the animal's slot in that LOD's list
/// and then the triangle. No cluster's id has the bit.
const uint swarm_id_bit = 1U << 31;
const int swarm_lod_shift = 29;
/// One byte a LOD, the finest lowest: how many of the 29 bits are the triangle's.
const uint swarm_triangle_bits = 12U | 10U << 8 | 7U << 16 | 5U << 24;

struct AnimalFace {
  Reads(MaterialData) material;
  uint flags;
  uint unused;
};
DECLARE_BUFFER(AnimalFace, 16)

struct SwarmData {
  Reads(Animal) animals;
  /// One unit long, with a baked clip. Triangle n has vertices 3n to 3n + 2, and the LODs' triangles follow one
  /// another.
  Reads(Geometry) geometry;
  Reads(AnimalFace) faces;
  vec3 origin;  ///< From the camera.
  float lag;    ///< Seconds by which the picture is behind the last step, so that it can fall between two.
  vec4 sphere;  ///< Round the geometry.
  float body_length;
  float variety;
};

/// What it takes to get from a triangle's id back to its animal.
struct DrawnSwarmData {
  SwarmData swarm;
  Reads(uint) drawn[swarm_lod_count];  ///< The index of the animal in each slot.
  uvec4 first_triangles;
};

END_SHARED

#endif
