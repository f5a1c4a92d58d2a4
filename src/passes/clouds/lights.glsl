// What lights the clouds: the sky, or with none the environment and a directional light.
#ifndef RUSHLIGHT_CLOUDS_LIGHTS_GLSL
#define RUSHLIGHT_CLOUDS_LIGHTS_GLSL

#include "passes/clouds/clouds.h"
#include "passes/sky/background.glsl"

vec3 point_on_planet(AtmosphereData atmosphere, vec3 position) {
  return point_at_height(atmosphere.height) + position / 1000.0;
}

// Its illuminance, with no clouds in the way.
vec3 key_light_at(CloudData clouds, vec3 position) {
  if (!has_air(clouds.atmosphere)) return clouds.key.illuminance;
  vec3 point = point_on_planet(clouds.atmosphere, position);
  float rise = dot(normalize(point), clouds.key.direction);
  return clouds.key.illuminance * direct_share(clouds.atmosphere, height_of(point), rise);
}

#endif
