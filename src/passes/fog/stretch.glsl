#ifndef RUSHLIGHT_FOG_STRETCH_GLSL
#define RUSHLIGHT_FOG_STRETCH_GLSL

#include "passes/camera/camera.glsl"

// A line of sight.
struct Sight {
  vec3 origin;
  vec3 direction;
  float metres_per_depth;
};

Sight sight_through(CameraData camera, vec2 pixel) {
  vec3 direction = ray_through(camera, pixel);
  return Sight(position_at(camera, pixel, 0.0), direction, 1.0 / dot(direction, camera.forward));
}

// A part of one.
struct Stretch {
  vec3 start;
  vec3 direction;
  float metres;
};

Stretch stretch_between(Sight sight, float near_depth, float far_depth) {
  return Stretch(sight.origin + sight.direction * (near_depth * sight.metres_per_depth), sight.direction,
                 max(far_depth - near_depth, 0.0) * sight.metres_per_depth);
}

// The rest of the way to the sky.
Stretch stretch_beyond(Sight sight, float depth) {
  const float metres_to_sky = 1e8;
  return Stretch(sight.origin + sight.direction * (depth * sight.metres_per_depth), sight.direction, metres_to_sky);
}

vec3 point_along(Stretch stretch, float fraction) {
  return stretch.start + stretch.direction * (stretch.metres * fraction);
}

#endif
