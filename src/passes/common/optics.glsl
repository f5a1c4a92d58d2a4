// How light fades and scatters, wherever it is met.
#ifndef RUSHLIGHT_COMMON_OPTICS_GLSL
#define RUSHLIGHT_COMMON_OPTICS_GLSL

#include "passes/common/math.glsl"

// From 1 at a light to 0 at its range. KHR_lights_punctual multiplies by its square.
float range_window(float distance_squared, float inverse_range) {
  return max(1.0 - square(distance_squared * square(inverse_range)), 0.0);
}

// Henyey and Greenstein 1941. `cosine` is 1 when looking straight at the light.
float henyey_greenstein(float cosine, float anisotropy) {
  float root = inversesqrt(1.0 + anisotropy * (anisotropy - 2.0 * cosine));
  return (1.0 - square(anisotropy)) / (4.0 * pi) * root * root * root;
}

#endif
