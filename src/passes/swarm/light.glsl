// The light that a swarm senses: what would fall on a surface that faced each lamp.
#ifndef RUSHLIGHT_SWARM_LIGHT_GLSL
#define RUSHLIGHT_SWARM_LIGHT_GLSL

#include "passes/common/optics.glsl"
#include "passes/swarm/habitat.glsl"

// Sphere tracing (Hart 1996). It stops short of the lamp, so that whatever holds the lamp does not hide it.
bool wall_hides(HerdData herd, vec2 place, vec2 lamp) {
  const int most_steps = 48;
  const float least_step = 0.05;
  float end = distance(place, lamp) - 0.15 - 2.0 * max(-wall_distance(herd.walls, lamp), 0.0);
  vec2 direction = unit_or_zero(lamp - place);
  float along = 0.0;
  for (int i = 0; i < most_steps && along < end; ++i) {
    float clear = wall_distance(herd.walls, place + direction * along);
    if (clear <= 0.0) return true;
    along += max(clear, least_step);
  }
  return false;
}

float lux_from(HerdData herd, SensedLight light, vec3 point) {
  vec3 offset = light.position - point;
  float distance_squared = max(dot(offset, offset), 1e-4);
  if (distance_squared > square(light.reach)) return 0.0;
  float window = range_window(distance_squared, light.inverse_range);
  float cosine = -dot(light.direction, offset) * inversesqrt(distance_squared);
  float cone = saturate(light.cone_offset + light.cone_scale * cosine);
  if (cone == 0.0 || wall_hides(herd, point.xz, light.position.xz)) return 0.0;
  return light.candela * square(window * cone) / distance_squared;
}

#endif
