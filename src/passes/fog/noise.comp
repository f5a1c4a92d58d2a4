#version 460
// Fills the noise volume with gradient noise that tiles (Perlin 2002, "Improving Noise").

#include "graph/volumes.glsl"
#include "passes/common/noise.glsl"
#include "passes/fog/medium.h"

PARAMETERS(MakeFogNoise);
PIXEL_SHADER;

vec3 gradient_at(uvec3 corner, uint seed) {
  return normalize(white_noise(ivec2(corner.xy), corner.z + 256 * seed).xyz - 0.5);
}

// About 0, with a deviation of 0.19. Each seed shifts the lattice too, since the noise is 0 at its corners.
float tiling_noise(vec3 uvw, uint cells, uint seed) {
  vec3 place = uvw * cells + white_noise(ivec2(-1), seed).xyz;
  vec3 fraction = fract(place);
  vec3 eased = fraction * fraction * fraction * (fraction * (6.0 * fraction - 15.0) + 10.0);
  float sum = 0.0;
  for (uint i = 0; i < 8; ++i) {
    uvec3 corner = uvec3(i, i >> 1, i >> 2) & 1;
    vec3 nearness = mix(1.0 - eased, eased, vec3(corner));
    vec3 gradient = gradient_at((uvec3(place) + corner) % cells, seed);
    sum += nearness.x * nearness.y * nearness.z * dot(gradient, fraction - vec3(corner));
  }
  return sum;
}

void main() {
  vec3 uvw = (vec3(gl_GlobalInvocationID) + 0.5) / fog_noise_side;
  float fractal = tiling_noise(uvw, fog_noise_patches, 0) + 0.5 * tiling_noise(uvw, 2 * fog_noise_patches - 1, 1);
  vec3 bend;
  for (uint axis = 0; axis < 3; ++axis) bend[axis] = tiling_noise(uvw, fog_noise_patches - 1, 2 + axis);
  store(pass.target, ivec3(gl_GlobalInvocationID), 0.5 + 0.7 * vec4(fractal, bend));
}
