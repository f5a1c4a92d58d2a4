// Ottosson 2020, "A perceptual color space for image processing".
#ifndef RUSHLIGHT_DEBUG_OKLAB_GLSL
#define RUSHLIGHT_DEBUG_OKLAB_GLSL

#include "passes/common/colour.glsl"

const mat3 cones_from_linear = mat3(0.4122214708, 0.2119034982, 0.0883024619,  //
                                    0.5363325363, 0.6806995451, 0.2817188376,  //
                                    0.0514459929, 0.1073969566, 0.6299787005);
const mat3 oklab_from_responses = mat3(0.2104542553, 1.9779984951, 0.0259040371,   //
                                       0.7936177850, -2.4285922050, 0.7827717662,  //
                                       -0.0040720468, 0.4505937099, -0.8086757660);

vec3 oklab_from_linear(vec3 colour) {
  return oklab_from_responses * pow(max(cones_from_linear * colour, 1e-30), vec3(1.0 / 3.0));
}

vec3 linear_from_oklab(vec3 oklab) {
  vec3 responses = inverse(oklab_from_responses) * oklab;
  return inverse(cones_from_linear) * (responses * responses * responses);
}

#endif
