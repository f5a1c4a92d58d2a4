// Ways to lay out directions.
#ifndef RUSHLIGHT_SKY_SPHERE_GLSL
#define RUSHLIGHT_SKY_SPHERE_GLSL

#include "passes/common/math.glsl"
#include "passes/common/noise.glsl"

// One of `count` directions that cover the sphere evenly, from the top down.
vec3 spiral_direction(uint index, uint count) {
  float rise = 1.0 - (2.0 * index + 1.0) / count;
  float azimuth = 2.0 * pi * golden_sequence(index);
  float across = sqrt(1.0 - square(rise));
  return vec3(across * cos(azimuth), rise, across * sin(azimuth));
}

// As in an `Environment`'s panorama.
vec3 panorama_direction(vec2 uv) {
  float azimuth = 2.0 * pi * (uv.x - 0.5);
  float polar = pi * uv.y;
  return vec3(cos(azimuth) * sin(polar), cos(polar), sin(azimuth) * sin(polar));
}

vec2 panorama_uv(vec3 direction) {
  float polar = angle_of(vec2(direction.y, length(direction.xz)));
  return vec2(0.5 + angle_of(direction.xz) / (2.0 * pi), polar / pi);
}

#endif
