// Reads the scenery's heights.
#ifndef RUSHLIGHT_PARTICLES_OBSTACLES_GLSL
#define RUSHLIGHT_PARTICLES_OBSTACLES_GLSL

#include "graph/images.glsl"
#include "passes/particles/step.h"

const int all_obstacles = 0;
const int low_obstacles = 1;
const float no_obstacle = -1e20;

float obstacle_height(ObstacleData obstacles, int which, vec2 place) {
  ivec2 texel = ivec2(floor((place - obstacles.corner) * obstacles.texels_per_metre));
  if (!exists(obstacles.heights) || !is_inside(texel, uvec2(obstacle_side))) return no_obstacle;
  float z = uintBitsToFloat(fetch_uint(obstacles.heights, texel + ivec2(which * obstacle_side, 0)).x);
  return z > 0.0 ? obstacles.bottom + obstacles.spans[which] * z : no_obstacle;
}

// Along each axis it takes the gentler of the two slopes, so that an edge does not count as one.
vec3 obstacle_normal(ObstacleData obstacles, int which, vec2 place) {
  vec2 step = vec2(1.0 / obstacles.texels_per_metre, 0.0);
  float here = obstacle_height(obstacles, which, place);
  vec2 ahead =
      vec2(obstacle_height(obstacles, which, place + step), obstacle_height(obstacles, which, place + step.yx));
  vec2 behind =
      vec2(obstacle_height(obstacles, which, place - step), obstacle_height(obstacles, which, place - step.yx));
  vec2 rise = mix(ahead - here, here - behind, lessThan(abs(here - behind), abs(ahead - here)));
  rise = clamp(rise / step.x, -4.0, 4.0);
  return normalize(vec3(-rise.x, 1.0, -rise.y));
}

#endif
