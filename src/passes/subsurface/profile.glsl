// How light spreads under skin: Christensen and Burley 2015, "Approximate Reflectance Profiles for Efficient Subsurface
// Scattering". At a distance r from where it entered, it leaves with the density
//   (exp(-r / d) + exp(-r / 3d)) / (8 pi d r),
// whose integral over the plane is 1 and whose mean distance is 2.5 d.
#ifndef RUSHLIGHT_SUBSURFACE_PROFILE_GLSL
#define RUSHLIGHT_SUBSURFACE_PROFILE_GLSL

#include "passes/common/math.glsl"

// 1 / d.
vec3 falloff_of(vec3 scatter_distance) {
  return 2.5 / scatter_distance;
}

// In units of d. All but 0.25% of the light leaves on the near side of a line this far away.
const float profile_reach = 12.0;

// The share that travels further than `distance` / d. Through a slab that thick, it is what comes out behind.
vec3 share_beyond_circle(vec3 distance) {
  vec3 slow = exp(-distance / 3.0);
  return 0.25 * slow * (slow * slow + 3.0);
}

// Bickley's function Ki1 over its value at 0, to within 2%.
vec3 bickley(vec3 x) {
  return exp(-x) * inversesqrt(1.0 + 1.6 * x + 0.5 * sqrt(x));
}

// The share that crosses a straight line `distance` / d away. Blurring by it across and then down gives the profile's
// own answer at a shadow's edge along either (Jimenez et al. 2015, "Separable Subsurface Scattering").
vec3 share_beyond_line(vec3 distance) {
  return (bickley(distance) + 3.0 * bickley(distance / 3.0)) / 8.0;
}

// Skin's colour is what is left after scattering, so it is the light that is blurred, not the colour.
vec3 skin_colour(vec3 base_colour) {
  return max(base_colour, 0.002);
}

#endif
