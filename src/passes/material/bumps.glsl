// Normal maps without tangents, and the roughness of bumps that are too small to see.
#ifndef RUSHLIGHT_MATERIAL_BUMPS_GLSL
#define RUSHLIGHT_MATERIAL_BUMPS_GLSL

#include "passes/common/math.glsl"

vec3 decode_bump(vec3 texel, float scale) {
  vec3 bump = texel * 2.0 - 1.0;
  if (texel.z == 0.0) bump.z = sqrt(saturate(1.0 - dot(bump.xy, bump.xy)));  // The map has only two channels.
  return vec3(bump.xy * scale, bump.z);
}

// The directions of a texture's right and top, at right angles to `normal`, or zeros if the texture does not vary.
// The columns of `moves` and `uv_moves` are how the position and the coordinates change along any two steps.
mat2x3 texture_axes(vec3 normal, mat2x3 moves, mat2 uv_moves) {
  float turn = sign(determinant(uv_moves));
  vec3 along_u = normalise_or(moves * vec2(uv_moves[1].y, -uv_moves[0].y) * turn, vec3(0.0));
  vec3 along_v = normalise_or(moves * vec2(-uv_moves[1].x, uv_moves[0].x) * turn, vec3(0.0));
  vec3 right = renormalise_or(along_u - normal * dot(normal, along_u), vec3(0.0));
  vec3 top = cross(normal, right);
  return mat2x3(right, dot(top, along_v) > 0.0 ? -top : top);
}

// `bumps` is the roughness that a normal map's lost detail would give a mirror. Roughening shortens the mean normal
// very nearly by the cube of the roughness, and shortenings add.
float roughened(float roughness, float bumps, float weight) {
  return pow(clamp(roughness * roughness * roughness + weight * bumps * bumps * bumps, 1e-12, 1.0), 1.0 / 3.0);
}

#endif
