// What a surface has beyond the standard model, and the 128 bits that the G-buffer's second image keeps of it:
//   x  clearcoat normal 24, clearcoat 8
//   y  sheen colour 24, sheen roughness 8
//   z  clearcoat roughness 8, the shading model's share 8, cuticle tilt 8
//   w  skin: the logarithms of its scatter distances, 10 each. Hair: strand direction 32.
// Glass is never in the G-buffer, so transmission is not kept.
#ifndef RUSHLIGHT_MATERIAL_FINISH_GLSL
#define RUSHLIGHT_MATERIAL_FINISH_GLSL

#include "passes/geometry/geometry.h"
#include "passes/material/surface.glsl"

// The `feature_` bits that this variant of the shader has code for.
layout(constant_id = 0) const uint material_features = 0;

bool compiled(uint feature) {
  return (material_features & feature) != 0;
}

bool has_finish(uint model) {
  return model >= model_layered;
}

bool is_skin(uint model) {
  return compiled(feature_skin) && model == model_skin;
}

bool is_hair(uint model) {
  return compiled(feature_hair) && model == model_hair;
}

bool is_foliage(uint model) {
  return compiled(feature_foliage) && model == model_foliage;
}

struct Finish {
  float clearcoat;
  float clearcoat_roughness;
  vec3 clearcoat_normal;
  vec3 sheen_colour;
  float sheen_roughness;
  float transmission;
  float share;  // Of the diffuse light: what spreads under skin, or what passes through hair and foliage.
  vec3 scatter_distance;
  vec3 strand;         // Towards the tip.
  float cuticle_tilt;  // Radians.
};

const Finish no_finish = Finish(0.0, 0.0, vec3(0.0, 0.0, 1.0), vec3(0.0), 0.0, 0.0, 0.0, vec3(1.0), vec3(1.0), 0.0);

// The shares of a finish that still show under decals and rain.
struct Remains {
  float scattering;
  float sheen;
  float clearcoat;
};

const Remains all_remains = Remains(1.0, 1.0, 1.0);

Finish reduced(Finish finish, Remains remains) {
  finish.share *= remains.scattering;
  finish.sheen_colour *= remains.sheen;
  finish.clearcoat *= remains.clearcoat;
  return finish;
}

// KHR_materials_clearcoat reflects this share, and dims all that is under it by as much.
float clearcoat_reflectance(Finish finish, vec3 to_eye) {
  float turn = saturate(1.0 - abs(dot(finish.clearcoat_normal, to_eye)));
  return finish.clearcoat * mix(0.04, 1.0, square(square(turn)) * turn);
}

// Scatter distances run from 1 m down to a millionth of that, in steps of 1.4%.
const float scatter_steps_per_octave = 51.0;
const float largest_tilt = 0.2;

uvec4 pack_finish(Finish finish, uint model) {
  uvec3 steps = uvec3(clamp(-log2(finish.scatter_distance) * scatter_steps_per_octave + 0.5, 0.0, 1023.0));
  float tilt = 0.5 + 0.5 * finish.cuticle_tilt / largest_tilt;
  return uvec4(pack_direction(finish.clearcoat_normal, 12) | uint(finish.clearcoat * 255.0 + 0.5) << 24,
               packUnorm4x8(vec4(sqrt(finish.sheen_colour), finish.sheen_roughness)),
               packUnorm4x8(vec4(finish.clearcoat_roughness, finish.share, tilt, 0.0)),
               is_hair(model) ? pack_direction(finish.strand, 16) : steps.r | steps.g << 10 | steps.b << 20);
}

Finish unpack_finish(uvec4 words) {
  vec4 sheen = unpackUnorm4x8(words.y);
  vec4 values = unpackUnorm4x8(words.z);
  Finish finish;
  finish.clearcoat = (words.x >> 24) / 255.0;
  finish.clearcoat_roughness = values.x;
  finish.clearcoat_normal = unpack_direction(words.x, 12);
  finish.sheen_colour = sheen.rgb * sheen.rgb;
  finish.sheen_roughness = sheen.a;
  finish.transmission = 0.0;
  finish.share = values.y;
  finish.scatter_distance =
      exp2(-vec3(uvec3(words.w, words.w >> 10, words.w >> 20) & 1023u) / scatter_steps_per_octave);
  finish.strand = unpack_direction(words.w, 16);
  finish.cuticle_tilt = (2.0 * values.z - 1.0) * largest_tilt;
  return finish;
}

#endif
