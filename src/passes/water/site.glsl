// A pixel's place in the patterns that water is made of.
#ifndef RUSHLIGHT_WATER_SITE_GLSL
#define RUSHLIGHT_WATER_SITE_GLSL

#include "graph/images.glsl"
#include "passes/camera/camera.glsl"
#include "passes/common/math.glsl"
#include "passes/water/water.h"

const float water_reflectance = 0.02;
// That of still water.
const float mirror_roughness = 0.03;

struct Site {
  vec3 position;  // From the camera.
  vec3 place;     // Fixed to the scene, within `pattern_period`.
  vec3 ray;
  // A pixel on level ground here is `width` metres across the view, and spans `reach` along it.
  float width;
  vec2 reach;
};

Site site_at(WetData wet, CameraData camera, ivec2 pixel, float depth) {
  vec3 position = position_at(camera, pixel, depth);
  vec3 ray = ray_through(camera, pixel);
  float width = camera.pixel_size * spread_at(camera, depth);
  return Site(position, position + wet.pattern_origin, ray, width, ray.xz * (width / max(abs(ray.y), 0.002)));
}

// One length for a pixel that is far longer than it is wide.
float footprint_of(Site site) {
  return max(site.width, 0.6 * length(site.reach));
}

// How much of a wave shows, where pixels are `footprint` apart.
float resolved(float wavelength, float footprint) {
  return smoothstep(1.5, 4.0, wavelength / footprint);
}

// Four independent values with a mean of 0 and a deviation of 1, which blur to 0 in the distance. `turns` is two whole
// numbers. Their angle turns the pattern, and its blobs are about 20 m over their length apart.
vec4 noise_at(Texture noise, vec2 place, vec2 turns, float footprint) {
  vec2 uv = vec2(dot(place, turns), dot(place, vec2(-turns.y, turns.x))) / pattern_period;
  return filtered(noise, uv, log2(footprint * length(turns)));
}

// A facet that faces away from a low eye would mirror what is under the horizon. On real water the next wave hides it.
vec3 water_normal(vec2 slope, vec3 ray) {
  vec2 away = ray.xz / max(length(ray.xz), 1e-6);
  float falling = max(-dot(slope, away), 0.0);
  float steepest = 0.5 * abs(ray.y) / max(length(ray.xz), 1e-6) + 1e-6;
  slope += away * falling * (1.0 - inversesqrt(1.0 + square(falling / steepest)));
  return normalize(vec3(-slope.x, 1.0, -slope.y));
}

#endif
