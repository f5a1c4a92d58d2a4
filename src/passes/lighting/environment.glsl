// Light from the environment, by the split sum (Karis 2013).
#ifndef RUSHLIGHT_LIGHTING_ENVIRONMENT_GLSL
#define RUSHLIGHT_LIGHTING_ENVIRONMENT_GLSL

#include "passes/lighting/brdf.glsl"
#include "passes/lighting/lighting.h"

vec3 look_up(EnvironmentData environment, Texture map, vec3 direction, float mip) {
  if (!exists(map)) return environment.scale;
  float azimuth = direction.xz == vec2(0.0) ? 0.0 : atan(direction.z, direction.x);
  vec2 uv = vec2(0.5 + azimuth / (2.0 * pi), atan(length(direction.xz), direction.y) / pi);
  return environment.scale * filtered(map, uv, mip).rgb;
}

vec3 background_towards(EnvironmentData environment, vec3 direction) {
  return look_up(environment, environment.panorama, direction, 0.0);
}

// The inverse of `bake::roughness_of_mip`.
float mip_of_roughness(float roughness) {
  return roughness * (9.0 - 3.0 * roughness);
}

// Light bounces about in a corner, the more the paler it is. The fit is from Jimenez et al. 2016.
vec3 with_bounces(float visibility, vec3 albedo) {
  vec3 cubic = 2.0404 * albedo - 0.3324;
  vec3 quadratic = -4.7951 * albedo + 0.6417;
  vec3 linear = 2.7552 * albedo + 0.6903;
  return clamp(((cubic * visibility + quadratic) * visibility + linear) * visibility, visibility, 1.0);
}

// Lagarde and de Rousiers 2014, "Moving Frostbite to Physically Based Rendering", 4.10.2.
float specular_visibility(float visibility, float eye_cosine, float roughness) {
  return saturate(pow(eye_cosine + visibility, exp2(-16.0 * square(roughness) - 1.0)) - 1.0 + visibility);
}

Radiance environment_light(EnvironmentData environment, Reflector reflector, float roughness, float visibility) {
  // A rough lobe leans from the mirror direction towards the normal.
  vec3 mirrored = reflect(-reflector.to_eye, reflector.normal);
  vec3 lobe_axis = mix(mirrored, reflector.normal, square(square(roughness)));
  vec3 reflected = look_up(environment, environment.reflections, lobe_axis, mip_of_roughness(roughness));
  vec3 reflectance = reflector.head_on * reflector.split_sum.x + reflector.grazing * reflector.split_sum.y;

  vec3 irradiance = look_up(environment, environment.irradiance, reflector.normal, 0.0);
  vec3 albedo = reflector.albedo * (1.0 - dot(reflector.coat, reflector.split_sum));
  return Radiance(irradiance * albedo * with_bounces(visibility, reflector.albedo),
                  reflected * reflectance * specular_visibility(visibility, reflector.eye_cosine, roughness));
}

#endif
