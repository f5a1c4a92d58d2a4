// A point on a surface, and the 128 bits that the G-buffer keeps of it:
//   x  normal 24, shading model 3, emits 1, bloom 4
//   y  face normal 16, roughness 8, metallic 7, simplified 1
//   z  base colour 24, baked occlusion 8
//   w  reflectance 24, specular weight 8
// Colours are stored as their square roots, which spends the bits where the eye sees them. Emission goes straight to
// the colour image, and only where there is some.
#ifndef RUSHLIGHT_MATERIAL_SURFACE_GLSL
#define RUSHLIGHT_MATERIAL_SURFACE_GLSL

#include "passes/common/math.glsl"

const uint model_standard = 0;
const uint model_unlit = 1;
// These have a finish too: see finish.glsl.
const uint model_layered = 2;
const uint model_skin = 3;
const uint model_hair = 4;
const uint model_foliage = 5;

struct Surface {
  uint model;
  vec3 normal;
  vec3 face_normal;  // The triangle's own, on the camera's side.
  vec3 base_colour;
  float roughness;
  float metallic;
  float occlusion;
  vec3 reflectance;
  float specular_weight;
  float bloom;
  bool emits;
  bool simplified;  // It is on a LOD, so it may lie a pixel away from the surface that cast the shadows.
};

const float bloom_steps = 5.0;

uvec4 pack_surface(Surface surface) {
  uint flags = surface.model | uint(surface.emits) << 3 | uint(surface.bloom * bloom_steps + 0.5) << 4;
  uint finish = uint(surface.roughness * 255.0 + 0.5) | uint(surface.metallic * 127.0 + 0.5) << 8;
  return uvec4(pack_direction(surface.normal, 12) | flags << 24,
               pack_direction(surface.face_normal, 8) | finish << 16 | uint(surface.simplified) << 31,
               packUnorm4x8(vec4(sqrt(surface.base_colour), surface.occlusion)),
               packUnorm4x8(vec4(sqrt(surface.reflectance), surface.specular_weight)));
}

Surface unpack_surface(uvec4 words) {
  vec4 colour = unpackUnorm4x8(words.z);
  vec4 specular = unpackUnorm4x8(words.w);
  Surface surface;
  surface.normal = unpack_direction(words.x, 12);
  surface.model = bitfieldExtract(words.x, 24, 3);
  surface.emits = bitfieldExtract(words.x, 27, 1) != 0;
  surface.bloom = bitfieldExtract(words.x, 28, 4) / bloom_steps;
  surface.face_normal = unpack_direction(words.y, 8);
  surface.roughness = bitfieldExtract(words.y, 16, 8) / 255.0;
  surface.metallic = bitfieldExtract(words.y, 24, 7) / 127.0;
  surface.simplified = bitfieldExtract(words.y, 31, 1) != 0;
  surface.base_colour = colour.rgb * colour.rgb;
  surface.occlusion = colour.a;
  surface.reflectance = specular.rgb * specular.rgb;
  surface.specular_weight = specular.a;
  return surface;
}

#endif
