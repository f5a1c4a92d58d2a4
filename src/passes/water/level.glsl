// Where the water's surface is. Places are x and z, and all is measured from the camera.
#ifndef RUSHLIGHT_WATER_LEVEL_GLSL
#define RUSHLIGHT_WATER_LEVEL_GLSL

#include "graph/images.glsl"
#include "passes/water/level.h"

vec2 water_uv(WaterLevel water, vec2 place) {
  return place * water.uv_scale + water.uv_offset;
}

bool holds_water(WaterLevel water, vec2 place) {
  return all(lessThanEqual(abs(water_uv(water, place) - 0.5), vec2(0.5)));
}

// Beyond the water's rectangle, it is the level at the nearest edge.
float extended_level(WaterLevel water, vec2 place) {
  if (!exists(water.map)) return water.level;
  vec2 uv = water_uv(water, place) * water.map_from_uv.xy + water.map_from_uv.zw;
  return water.level + water.map_scale * filtered(water.map, uv).x;
}

float water_level(WaterLevel water, vec2 place) {
  return holds_water(water, place) ? extended_level(water, place) : no_water_level;
}

// How far a ray runs before it meets the surface from above. Negative if it does not. `guess` is a distance near that.
float distance_to_water(WaterLevel water, vec3 origin, vec3 ray, float guess) {
  if (origin.y <= extended_level(water, origin.xz)) return -1.0;
  if (!exists(water.map)) return ray.y < 0.0 ? (water.level - origin.y) / min(ray.y, -1e-7) : -1.0;

  // The secant method, which starts by taking the surface to be level.
  const float least_descent = 0.002;
  float along = guess;
  float height = origin.y + ray.y * along - extended_level(water, origin.xz + ray.xz * along);
  float descent = max(-ray.y, 0.02);
  [[unroll]] for (int i = 0; i < 3; ++i) {
    float next = max(along + height / descent, 0.0);
    float next_height = origin.y + ray.y * next - extended_level(water, origin.xz + ray.xz * next);
    if (abs(height) > 0.01 && next != along) descent = max((height - next_height) / (next - along), least_descent);
    along = next;
    height = next_height;
  }
  return height < 0.05 + 0.002 * along ? along : -1.0;
}

#endif
