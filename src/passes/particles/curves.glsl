#ifndef RUSHLIGHT_PARTICLES_CURVES_GLSL
#define RUSHLIGHT_PARTICLES_CURVES_GLSL

#include "passes/common/math.glsl"
#include "passes/particles/sprites.h"

layout(constant_id = 0) const uint sprite_features = 0;

bool sprites_have(uint feature) {
  return (sprite_features & feature) != 0;
}

bool is_ribbon(uint form) {
  return sprites_have(sprites_ribbons) && (form == form_trail || form == form_bolt);
}

bool is_decal(uint form) {
  return sprites_have(sprites_decals) && form == form_decal;
}

vec4 curve_at(Reads(vec4) values, CurveData curve, float share) {
  float place = saturate(share) * (curve.count - 1);
  uint before = uint(place);
  return mix(values.at[curve.first + before], values.at[curve.first + min(before + 1, curve.count - 1)],
             place - before);
}

#endif
