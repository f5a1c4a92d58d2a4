// How much of a light reaches a point. Nothing is biased in depth: the point is lifted off its own face, by just enough
// that the face lies behind it in every texel that the filter reads.
#ifndef RUSHLIGHT_SHADOWS_SAMPLE_GLSL
#define RUSHLIGHT_SHADOWS_SAMPLE_GLSL

#include "graph/images.glsl"
#include "passes/common/math.glsl"
#include "passes/shadows/shadows.h"

struct Receiver {
  vec3 position;
  vec3 face_normal;
  float uncertainty;  // Metres by which it may lie under the surface that was drawn into the maps.
  float noise;
};

struct Shadow {
  float lit;       // The share of the light that arrives.
  float penumbra;  // How wide the filter was, in metres across the light's path.
};

// To multiply by a texel's size.
vec3 lift_per_texel(Receiver receiver, vec3 to_light) {
  float cosine = dot(receiver.face_normal, to_light);
  // The filter reaches 2 texels along each axis. Its corners weigh so little that they may be missed.
  return receiver.face_normal * (2.2 * sqrt(saturate(1.0 - cosine * cosine)) + 0.6);
}

vec4 lifted(Receiver receiver, vec3 lift) {
  return vec4(receiver.position + lift + receiver.face_normal * receiver.uncertainty, 1.0);
}

// Percentage-closer filtering with a box of 3 x 3 texels, weighted exactly.
float filter_map(ShadowData shadows, vec3 point) {
  vec2 corner = floor(point.xy - 0.5);
  vec2 fraction = point.xy - 0.5 - corner;
  vec4 rows = vec4(0.0);
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 block = ivec2(i % 2, i / 2);
    vec4 blockers = uintBitsToFloat(gather_uint(shadows.atlas, (corner + 2.0 * block) / shadows.atlas_size));
    vec4 lit = step(blockers, vec4(point.z));
    vec2 pair = block.x == 0 ? lit.xz * (1.0 - fraction.x) + lit.yw : lit.xz + lit.yw * fraction.x;
    rows += block.y == 0 ? vec4(pair, 0.0, 0.0) : vec4(0.0, 0.0, pair);
  }
  return (mix(rows.x, rows.w, fraction.y) + rows.y + rows.z) / 9.0;
}

// The texels from a point to a cascade's edge. Noise moves that inwards, which blends the cascade into the next.
float room_in_cascade(ShadowMap map, vec2 point, float noise) {
  const float blended_part = 0.08;
  vec2 offset = abs(point - map.centre);
  return map.reach * (1.0 - blended_part * noise) - max(offset.x, offset.y);
}

// The finest cascade that holds the point.
float cascade_shadow(ShadowData shadows, uint first_map, uint map_count, Receiver receiver, vec3 to_light) {
  vec3 lift = lift_per_texel(receiver, to_light);
  vec3 point;
  bool found = false;
  for (uint i = 0; i < map_count && !found; ++i) {
    ShadowMap map = shadows.maps.at[first_map + i];
    point = (map.atlas_from_world * lifted(receiver, lift * map.texel_size)).xyz;
    found = room_in_cascade(map, point.xy, i + 1 < map_count ? receiver.noise : 0.0) > 0.0;
  }
  return found ? filter_map(shadows, point) : 1.0;
}

// In the order +X, -X, +Y, -Y, +Z, -Z.
uint cube_face(vec3 direction) {
  vec3 size = abs(direction);
  uint axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
  return 2 * axis + uint((axis == 0 ? direction.x : axis == 1 ? direction.y : direction.z) < 0.0);
}

vec4 lifted_from_light(ShadowData shadows, uint first_map, uint map_count, Receiver receiver, vec3 light_position) {
  vec3 from_light = receiver.position - light_position;
  float depth = map_count > 1 ? max_of(abs(from_light)) : length(from_light);
  float texel_size = shadows.maps.at[first_map].texel_size * depth;
  return lifted(receiver, lift_per_texel(receiver, -normalize(from_light)) * texel_size);
}

// A spot light's one map, or a cube's six.
float local_shadow(ShadowData shadows, uint first_map, uint map_count, Receiver receiver, vec3 light_position) {
  vec4 position = lifted_from_light(shadows, first_map, map_count, receiver, light_position);
  ShadowMap map = shadows.maps.at[first_map + (map_count > 1 ? cube_face(position.xyz - light_position) : 0)];
  vec4 projected = map.atlas_from_world * position;
  if (!(projected.w > 0.0)) return 1.0;
  vec3 point = projected.xyz / projected.w;
  return filter_map(shadows, vec3(clamp(point.xy, map.centre - map.reach, map.centre + map.reach), point.z));
}

#endif
