#ifndef RUSHLIGHT_TRAILS_LUMPS_GLSL
#define RUSHLIGHT_TRAILS_LUMPS_GLSL

#include "passes/common/noise.glsl"
#include "passes/terrain/ground.h"

// Gradient noise from about -0.5 to 0.5, then its change over one `width` along x and z. It repeats with the trails'
// window, so `width`, in texels, is a power of two.
vec3 lumps_at(vec2 texel, float width, uint seed) {
  // A lattice that runs askew hides its rows. A matrix of whole numbers keeps the period.
  const mat2 askew = mat2(2.0, 1.0, -1.0, 2.0);
  vec2 place = askew * texel / (2.0 * width);
  int last = int(trail_window_side / (2.0 * width)) - 1;
  vec2 part = fract(place);
  vec2 eased = part * part * (3.0 - 2.0 * part);
  vec2 easing = 6.0 * part * (1.0 - part);

  vec3 sum = vec3(0.0);
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 corner = ivec2(i % 2, i / 2);
    vec3 random = white_noise((ivec2(floor(place)) + corner) & last, seed).xyz - 0.5;
    // A value at each corner too, or the noise would be 0 on a grid.
    vec2 gradient = 1.6 * random.yz;
    float value = 0.6 * random.x + dot(gradient, part - vec2(corner));
    vec2 weights = mix(1.0 - eased, eased, vec2(corner));
    vec2 weight_change = easing * vec2(2 * corner - 1) * weights.yx;
    sum += weights.x * weights.y * vec3(value, gradient) + vec3(0.0, value * weight_change);
  }
  return vec3(sum.x, sum.yz * askew / 2.0);
}

#endif
