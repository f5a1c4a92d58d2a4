// The air at a point, and the light that reaches it. Points are measured from the planet's centre.
#ifndef RUSHLIGHT_SKY_AIR_GLSL
#define RUSHLIGHT_SKY_AIR_GLSL

#include "graph/images.glsl"
#include "passes/common/optics.glsl"
#include "passes/sky/atmosphere.h"

// With room for rounding.
const float largest_half = 60000.0;

// Per kilometre.
struct Medium {
  vec3 rayleigh;
  float mie;
  vec3 extinction;
};

Medium medium_at(AirMixture air, float height) {
  vec3 rayleigh = air.rayleigh_scattering * exp(-height / rayleigh_scale_height);
  float mie = air.mie_extinction * exp(-height / mie_scale_height);
  vec3 ozone = air.ozone_absorption * max(1.0 - abs(height - ozone_peak_height) / ozone_half_width, 0.0);
  return Medium(rayleigh, mie * mie_albedo, rayleigh + mie + ozone);
}

float height_of(vec3 point) {
  return max(length(point) - planet_radius, 0.0);
}

vec3 point_at_height(float height) {
  return vec3(0.0, planet_radius + height, 0.0);
}

float distance_to_horizon(float height) {
  return sqrt(height * (2.0 * planet_radius + height));
}

// A direction's "rise" is the sine of its elevation.
float rise_of_horizon(float height) {
  return -distance_to_horizon(height) / (planet_radius + height);
}

float distance_to_space(float height, float rise) {
  float along = (planet_radius + height) * rise;
  float room = (air_thickness - height) * (2.0 * planet_radius + air_thickness + height);
  return sqrt(max(square(along) + room, 0.0)) - along;
}

// To the ground or to space, whichever the ray meets.
float length_in_air(float height, float rise) {
  if (rise >= rise_of_horizon(height)) return distance_to_space(height, rise);
  float along = -(planet_radius + height) * rise;
  float tangent_squared = square(distance_to_horizon(height));
  return tangent_squared / (along + sqrt(max(square(along) - tangent_squared, 0.0)));
}

// Tables have their ends at the centres of their outer texels.
vec4 from_table(Texture table, uvec2 size, vec2 place) {
  return filtered(table, (saturate(place) * vec2(size - 1) + 0.5) / vec2(size));
}

// The table is laid out as in Bruneton and Neyret 2008, "Precomputed Atmospheric Scattering". It ignores the ground.
vec3 transmittance_to_space(AtmosphereData atmosphere, float height, float rise) {
  float to_horizon = distance_to_horizon(height);
  float shortest = air_thickness - height;
  float longest = to_horizon + distance_to_horizon(air_thickness);
  vec2 place = vec2((distance_to_space(height, rise) - shortest) / (longest - shortest),
                    to_horizon / distance_to_horizon(air_thickness));
  return from_table(atmosphere.transmittance, transmittance_table_size, place).rgb;
}

// The share of a luminary's light that arrives, as it sets behind the planet too.
vec3 direct_share(AtmosphereData atmosphere, float height, float rise) {
  float risen = smoothstep(-disc_radius, disc_radius, rise - rise_of_horizon(height));
  return risen * transmittance_to_space(atmosphere, height, rise);
}

// Twilight fades fast, so the table is finest round the horizon, and is interpolated as a logarithm.
vec3 diffuse_share(AtmosphereData atmosphere, float height, float rise) {
  vec2 place = vec2(0.5 + 0.5 * sign(rise) * sqrt(abs(rise)), sqrt(height / air_thickness));
  return exp(from_table(atmosphere.scattering, scattering_table_size, place).rgb);
}

float rayleigh_phase(float cosine) {
  return 3.0 / (16.0 * pi) * (1.0 + square(cosine));
}

// Cornette and Shanks 1992.
float mie_phase(float cosine, float anisotropy) {
  return henyey_greenstein(cosine, anisotropy) * 1.5 * (1.0 + square(cosine)) / (2.0 + square(anisotropy));
}

// Radiance, by whether it comes straight from the sun or the moon, which clouds can shadow.
struct Glow {
  vec3 direct;
  vec3 diffuse;
};

void add_glow(inout Glow glow, AtmosphereData atmosphere, Luminary luminary, Medium medium, vec3 point, vec3 ray) {
  if (luminary.illuminance == vec3(0.0)) return;
  float height = height_of(point);
  float rise = dot(normalize(point), luminary.direction);
  float cosine = dot(ray, luminary.direction);
  vec3 turned =
      medium.rayleigh * rayleigh_phase(cosine) + medium.mie * mie_phase(cosine, atmosphere.air.mie_anisotropy);
  glow.direct += luminary.illuminance * direct_share(atmosphere, height, rise) * turned;
  glow.diffuse += luminary.illuminance * diffuse_share(atmosphere, height, rise) * (medium.rayleigh + medium.mie);
}

// What a kilometre of air scatters back along `ray`.
Glow air_glow(AtmosphereData atmosphere, Medium medium, vec3 point, vec3 ray) {
  Glow glow = Glow(vec3(0.0), atmosphere.night_glow * (medium.rayleigh + medium.mie));
  add_glow(glow, atmosphere, atmosphere.sun, medium, point, ray);
  add_glow(glow, atmosphere, atmosphere.moon, medium, point, ray);
  return glow;
}

Glow ground_glow(AtmosphereData atmosphere, vec3 point) {
  Glow glow = Glow(vec3(0.0), vec3(0.0));
  [[unroll]] for (int i = 0; i < 2; ++i) {
    Luminary luminary = i == 0 ? atmosphere.sun : atmosphere.moon;
    vec3 reflected = luminary.illuminance * atmosphere.air.ground_albedo;
    float rise = dot(normalize(point), luminary.direction);
    glow.direct += reflected * direct_share(atmosphere, 0.0, rise) * max(rise, 0.0) / pi;
    glow.diffuse += reflected * diffuse_share(atmosphere, 0.0, rise);
  }
  return glow;
}

// Carries `transmittance` across a stretch of even air. Returns the kilometres of its glow that reach the ray's start.
vec3 cross_air(inout vec3 transmittance, vec3 extinction, float stretch) {
  vec3 depth = extinction * stretch;
  vec3 passed = exp(-depth);
  vec3 mean_passed = mix((1.0 - passed) / depth, 1.0 - 0.5 * depth, lessThan(depth, vec3(0.01)));
  vec3 seen = transmittance * mean_passed * stretch;
  transmittance *= passed;
  return seen;
}

// The middle and the length of one of `count` steps along `span`. They lengthen, as the air thins with height.
vec2 widening_step(uint index, uint count, float span) {
  float start = square(float(index) / count);
  float end = square(float(index + 1) / count);
  return span * vec2(0.5 * (start + end), end - start);
}

#endif
