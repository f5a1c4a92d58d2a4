#ifndef RUSHLIGHT_BLOOM_STORE_GLSL
#define RUSHLIGHT_BLOOM_STORE_GLSL

#include "graph/images.glsl"

// Some devices truncate when they write R11G11B10, which over a dozen steps would lose light and turn it yellow.
void store_rounded(Target target, ivec2 pixel, vec3 colour) {
  const uvec3 dropped_bits = uvec3(23 - 6, 23 - 6, 23 - 5);
  uvec3 bits = floatBitsToUint(colour) + (uvec3(1) << dropped_bits - 1);
  store(target, pixel, vec4(uintBitsToFloat(bits >> dropped_bits << dropped_bits), 0.0));
}

#endif
