// Percentage-closer soft shadows (Fernando 2005). The penumbra's width picks two neighbouring mips, so a wide one costs
// no more than a narrow one.
#ifndef RUSHLIGHT_SHADOWS_SOFT_GLSL
#define RUSHLIGHT_SHADOWS_SOFT_GLSL

#include "passes/shadows/blockers.glsl"
#include "passes/shadows/sample.glsl"

// No two are nearer than 0.33, their mean is 0, and they spread as the unit disc does.
const vec2 poisson_disc[16] = {vec2(0.588, 0.589),   vec2(0.830, 0.161),   vec2(-0.711, 0.344), vec2(0.730, -0.292),
                               vec2(-0.002, -0.448), vec2(-0.569, -0.428), vec2(-0.400, 0.727), vec2(-0.715, -0.084),
                               vec2(-0.322, -0.706), vec2(-0.292, 0.209),  vec2(0.157, 0.878),  vec2(0.296, 0.074),
                               vec2(0.441, -0.587),  vec2(-0.138, -0.144), vec2(0.091, -0.804), vec2(0.018, 0.511)};

// The penumbra's ellipse in the map. The unit disc's point p lands `axes * p / (1 + dot(perspective, p))` texels from
// its middle. The ellipse faces the light whichever map holds it, so a cube's faces leave no seam.
struct Kernel {
  mat2 axes;
  vec2 perspective;
  vec2 face_slope;  // The z of the receiver's plane grows by this for each texel.
};

// A light as it looks from a receiver: an ellipse that faces it.
struct Outline {
  vec3 to_light;
  vec3 long_axis;  // A unit vector, square to that.
  float radius;    // Along it. In metres, or for a directional light the tangent of its angle.
  float aspect;    // The other radius over that one.
};

vec3 square_to(vec3 direction) {
  return normalize(cross(direction, abs(direction.y) < 0.7 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
}

// How a point's texel and z change with a small step in the world, and by what share its `w` does.
vec4 step_in_map(ShadowMap map, vec3 point, float w, vec3 offset) {
  vec4 change = map.atlas_from_world * vec4(offset, 0.0) / w;
  return vec4(change.xyz - point * change.w, change.w);
}

Kernel kernel_of(ShadowMap map, vec3 point, float w, Receiver receiver, Outline light, float metres) {
  vec3 short_axis = cross(light.to_light, light.long_axis);
  vec4 first = step_in_map(map, point, w, light.long_axis * metres);
  vec4 second = step_in_map(map, point, w, short_axis * metres);
  // The plane is reached from the end of either axis by a step along the light's ray, which changes z alone.
  float cosine = max(dot(receiver.face_normal, light.to_light), 0.05);
  vec2 heights = receiver.face_normal * mat2x3(light.long_axis, short_axis) / cosine;
  vec2 rises = vec2(first.z, second.z) - heights * step_in_map(map, point, w, light.to_light * metres).z;
  return Kernel(mat2(first.xy, second.xy * light.aspect), vec2(first.w, second.w * light.aspect),
                rises * inverse(mat2(first.xy, second.xy)));
}

Kernel turned_and_scaled(Kernel kernel, float turns, float scale) {
  vec2 spoke = scale * vec2(cos(2.0 * pi * turns), sin(2.0 * pi * turns));
  mat2 rotation = mat2(spoke, -spoke.y, spoke.x);
  return Kernel(kernel.axes * rotation, kernel.perspective * rotation, kernel.face_slope);
}

// A texel is open if it is not above the receiver's plane, and blocked if it is above a cone that stands on that. One
// in between has no vote: it is too low to cover that part of the light, but hides whatever does. So neither do bumps
// darken a floor, nor does light leak under a low roof.
float filter_level(ShadowData shadows, Lookup lookup, Kernel kernel, float level) {
  float tolerance = slope_tolerance(lookup, kernel.face_slope);
  float cone_slope = min(0.25 / lookup.spread, 3.0 * lookup.z_per_texel);
  float texel = exp2(level);
  vec2 origin = level_corner(lookup.place, chain_middle, level);
  // Above level 0, a texel's middle is half a texel of the map past its true centre.
  vec2 middle = (lookup.point.xy - (level > 0.0 ? 0.5 : 0.0)) / texel;
  float open = 0.0;
  float blocked = 1e-6;
  [[dont_unroll]] for (int i = 0; i < poisson_disc.length(); ++i) {
    vec2 offset = kernel.axes * poisson_disc[i] / (texel * (1.0 + dot(kernel.perspective, poisson_disc[i])));
    vec2 corner = corner_near(lookup.place, (middle + offset) * texel, level);
    vec2 fraction = saturate(middle + offset + 0.5 - corner);
    vec4 heights = (gather_texels(shadows.atlas, shadows.atlas_size, origin + corner) - lookup.point.z) / texel;
    float reach = length(offset) + 1.0;
    vec4 plane = max(plane_at_four(kernel.face_slope, corner - middle), 0.0) + tolerance * reach;
    open += bilinear(step(heights, plane), fraction);
    blocked += bilinear(step(plane + cone_slope * reach, heights), fraction);
  }
  return open / (open + blocked);
}

float cubic_bezier(vec4 points, float t) {
  vec3 thirds = mix(points.xyz, points.yzw, t);
  vec2 halves = mix(thirds.xy, thirds.yz, t);
  return mix(halves.x, halves.y, t);
}

float filter_penumbra(ShadowData shadows, Lookup lookup, Kernel kernel, float radius, float noise) {
  const float texels_in_radius = 5.0;
  float level = max(log2(radius / texels_in_radius), 0.0);
  vec2 lit = vec2(0.0);
  [[dont_unroll]] for (float each = floor(level); each <= ceil(level); ++each) {
    // Each level turns the disc its own way, so the two together make twice the samples.
    Kernel turned = turned_and_scaled(kernel, noise + 0.382 * each, radius);
    lit = vec2(lit.y, filter_level(shadows, lookup, turned, each));
  }
  // The curve is level at both ends, so no line shows where one pair of levels hands over to the next.
  return fract(level) > 0.0 ? cubic_bezier(lit.xxyy, fract(level)) : lit.y;
}

// `radius` comes from `search_radius`. `texel_size` is in metres at the receiver, and `w` its depth in the projection.
Shadow soft_shadow(ShadowData shadows, uint map, Lookup lookup, Receiver receiver, Outline light, float radius,
                   float texel_size, float w) {
  vec3 point = vec3(lookup.place.corner + lookup.point.xy, lookup.point.z);
  Kernel kernel;
  if (radius > sharp_radius) {
    if (is_in_umbra(shadows, lookup, radius)) return Shadow(0.0, 0.0);
    kernel = kernel_of(shadows.maps.at[map], point, w, receiver, light, texel_size);
    radius = penumbra_radius(shadows, lookup, kernel.face_slope, radius);
  }
  if (radius <= sharp_radius) return Shadow(filter_map(shadows, point), 2.0 * sharp_radius * texel_size);
  return Shadow(filter_penumbra(shadows, lookup, kernel, radius, receiver.noise), 2.0 * radius * texel_size);
}

// The finest cascade that holds the whole penumbra.
Shadow soft_cascade_shadow(ShadowData shadows, uint first_map, uint map_count, Receiver receiver, Outline light) {
  vec3 lift = lift_per_texel(receiver, light.to_light);
  Lookup lookup;
  float radius;
  float texel_size;
  uint index = first_map;
  bool found = false;
  for (; index < first_map + map_count && !found; ++index) {
    ShadowMap map = shadows.maps.at[index];
    bool is_last = index + 1 == first_map + map_count;
    vec3 point = (map.atlas_from_world * lifted(receiver, lift * map.texel_size)).xyz;
    float room = room_in_cascade(map, point.xy, is_last ? 0.0 : receiver.noise);
    if (room <= 0.0) continue;

    texel_size = map.texel_size;
    float z_per_texel = length(transpose(map.atlas_from_world)[2].xyz) * texel_size;
    lookup = Lookup(map.place, point - vec3(map.place.corner, 0.0), light.radius / z_per_texel, z_per_texel);
    float widest = map.place.side / 4.0;
    radius = search_radius(shadows, lookup, widest);
    found = is_last || radius < min(room, widest);
  }
  if (!found) return Shadow(1.0, 0.0);
  return soft_shadow(shadows, index - 1, lookup, receiver, light, radius, texel_size, 1.0);
}

Shadow soft_local_shadow(ShadowData shadows, uint first_map, uint map_count, Receiver receiver, vec3 light_position,
                         Outline light) {
  vec4 position = lifted_from_light(shadows, first_map, map_count, receiver, light_position);
  uint index = first_map + (map_count > 1 ? cube_face(position.xyz - light_position) : 0);
  ShadowMap map = shadows.maps.at[index];
  vec4 projected = map.atlas_from_world * position;
  if (!(projected.w > 0.0)) return Shadow(1.0, 0.0);
  vec3 point = projected.xyz / projected.w;
  point.xy = clamp(point.xy, map.centre - map.reach, map.centre + map.reach) - map.place.corner;

  // Away from the map's middle, a texel is seen at a slant and covers less.
  float light_distance = distance(position.xyz, light_position);
  float texel_size = map.texel_size * square(projected.w) / light_distance;
  Lookup lookup = Lookup(map.place, point, light.radius / (texel_size * point.z), point.z * map.texel_size);
  float widest = min(widest_penumbra * light_distance / texel_size, map.place.side / 4.0);
  float radius = search_radius(shadows, lookup, widest);
  return soft_shadow(shadows, index, lookup, receiver, light, radius, texel_size, projected.w);
}

#endif
