// The radiance that white fog sends along a line of sight, for each unit of its opacity.
#ifndef RUSHLIGHT_FOG_SCATTER_GLSL
#define RUSHLIGHT_FOG_SCATTER_GLSL

#include "passes/clouds/shadow.glsl"
#include "passes/common/optics.glsl"
#include "passes/fog/scatter.h"
#include "passes/fog/stretch.glsl"
#include "passes/shadows/sample.glsl"

vec3 scattered_from_directional(ScatteringData scattering, LightData light, vec3 direction) {
  return light.intensity * henyey_greenstein(-dot(light.direction, direction), scattering.anisotropy);
}

// The mean over the stretch. The inverse square law is integrated exactly; the rest is taken where the light sees the
// stretch's middle. The light is at least `blur` metres in radius, so that its glow is no sharper than the samples.
vec3 scattered_from_local(ScatteringData scattering, LightData light, Stretch stretch, float blur) {
  vec3 offset = light.position - stretch.start;
  float along = dot(offset, stretch.direction);
  vec3 across = offset - along * stretch.direction;
  float gap_squared = dot(across, across) + square(max(blur, light.radius + 0.5 * light.half_length)) + 1e-18;
  vec2 ends = vec2(0.0, stretch.metres) - along;
  vec2 distances = sqrt(ends * ends + gap_squared);
  vec3 to_light = across - stretch.direction * (dot(ends, distances.yx) / (distances.x + distances.y));

  float distance_squared = max(dot(to_light, to_light), 1e-18);
  to_light *= inversesqrt(distance_squared);
  float window = range_window(distance_squared, light.inverse_range);
  float cone = saturate(light.cone_offset - light.cone_scale * dot(light.direction, to_light));
  if (window * cone == 0.0) return vec3(0.0);

  // The arctangent is too coarse for small angles.
  float area = sqrt(gap_squared) * stretch.metres;
  float adjacent = gap_squared + ends.x * ends.y;
  float inverse_square = area < 0.1 * adjacent ? 1.0 / adjacent : angle_of(vec2(adjacent, area)) / area;
  float share = henyey_greenstein(dot(to_light, stretch.direction), scattering.anisotropy);
  return light.intensity * (square(window * cone) * inverse_square * share);
}

// Air has no surface to shadow itself, and its samples are averaged, so it needs no bias and no filter.
float lit_in_map(ShadowData shadows, vec3 point) {
  return step(uintBitsToFloat(fetch_uint(shadows.atlas, ivec2(point.xy)).x), max(point.z, 0.0));
}

float lit_in_cascades(ShadowData shadows, LightData light, vec3 position) {
  vec3 point;
  bool found = false;
  for (uint i = 0; i < light.map_count && !found; ++i) {
    ShadowMap map = shadows.maps.at[light.first_map + i];
    point = (map.atlas_from_world * vec4(position, 1.0)).xyz;
    found = room_in_cascade(map, point.xy, 0.0) > 0.0;
  }
  return found ? lit_in_map(shadows, point) : 1.0;
}

float lit_through_clouds(ScatteringData scattering, LightData light, vec3 position) {
  return cloud_shadow(scattering.lighting.clouds, light.direction, position);
}

float lit_by_directional(ScatteringData scattering, LightData light, vec3 position) {
  float lit = lit_in_cascades(scattering.lighting.shadows, light, position);
  return lit > 0.0 ? lit_through_clouds(scattering, light, position) : 0.0;
}

float lit_by_local(ScatteringData scattering, LightData light, vec3 position) {
  if (light.map_count == 0) return 1.0;
  ShadowData shadows = scattering.lighting.shadows;
  ShadowMap map = shadows.maps.at[light.first_map + (light.map_count > 1 ? cube_face(position - light.position) : 0)];
  vec4 projected = map.atlas_from_world * vec4(position, 1.0);
  if (!(projected.w > 0.0)) return 0.0;
  vec3 point = projected.xyz / projected.w;
  return lit_in_map(shadows, vec3(clamp(point.xy, map.centre - map.reach, map.centre + map.reach), point.z));
}

#endif
