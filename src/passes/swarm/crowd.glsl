// How many animals a cell holds and how they move, in one word. Integer sums do not depend on the order of atomics.
#ifndef RUSHLIGHT_SWARM_CROWD_GLSL
#define RUSHLIGHT_SWARM_CROWD_GLSL

#include "graph/shared.h"

// The count has 22 bits and each sum of velocities 21, which is room for over 4,000 animals that all run one way.
const float crowd_unit = 128.0;

// `velocity` is in units of the usual speed.
uint64_t pack_crowd(float share, vec2 velocity) {
  ivec3 sums = ivec3(round(vec3(1.0, velocity) * share * crowd_unit));
  return uint64_t(int64_t(sums.x) + (int64_t(sums.y) << 22) + (int64_t(sums.z) << 43));
}

// The count, and the sum of the velocities.
vec3 unpack_crowd(uint64_t word) {
  int along_x = bitfieldExtract(int(word >> 22), 0, 21);
  int along_z = bitfieldExtract(int(word >> 43), 0, 21) + int(along_x < 0);
  return vec3(uint(word) & 0x3fffffu, along_x, along_z) / crowd_unit;
}

#endif
