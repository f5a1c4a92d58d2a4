// The sky-view table: a panorama whose rows crowd towards the horizon, which is at its middle.
#ifndef RUSHLIGHT_SKY_VIEW_GLSL
#define RUSHLIGHT_SKY_VIEW_GLSL

#include "passes/sky/air.glsl"
#include "passes/sky/sphere.glsl"

// From the zenith, as a share of half a turn.
float angle_of_horizon(float height) {
  return 0.5 + atan(distance_to_horizon(height), planet_radius) / pi;
}

vec3 sky_view_direction(float height, vec2 uv) {
  float horizon = angle_of_horizon(height);
  float root = 2.0 * uv.y - 1.0;
  return panorama_direction(vec2(uv.x, horizon + square(root) * (root < 0.0 ? -horizon : 1.0 - horizon)));
}

// With no discs, stars or clouds.
vec3 clear_sky(AtmosphereData atmosphere, vec3 ray) {
  vec2 uv = panorama_uv(ray);
  float horizon = angle_of_horizon(atmosphere.height);
  float below = uv.y - horizon;
  float root = below < 0.0 ? -sqrt(-below / horizon) : sqrt(below / (1.0 - horizon));
  return filtered(atmosphere.view, vec2(uv.x, 0.5 + 0.5 * root)).rgb;
}

#endif
