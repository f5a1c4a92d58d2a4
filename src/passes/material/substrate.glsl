// What decals and rain need to know of a surface that the G-buffer does not say, and the 32 bits that hold it:
//   normal 22, terrain 1, character 1, decal groups 8
#ifndef RUSHLIGHT_MATERIAL_SUBSTRATE_GLSL
#define RUSHLIGHT_MATERIAL_SUBSTRATE_GLSL

#include "passes/common/math.glsl"

struct Substrate {
  vec3 normal;  // Before any normal map, and on the camera's side.
  bool is_terrain;
  bool is_character;
  uint decal_groups;
};

uint pack_substrate(Substrate substrate) {
  uint flags = uint(substrate.is_terrain) | uint(substrate.is_character) << 1;
  return pack_direction(substrate.normal, 11) | flags << 22 | substrate.decal_groups << 24;
}

Substrate unpack_substrate(uint word) {
  return Substrate(unpack_direction(word, 11), bitfieldExtract(word, 22, 1) != 0, bitfieldExtract(word, 23, 1) != 0,
                   word >> 24);
}

#endif
