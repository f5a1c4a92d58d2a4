// A light as one point sees it: where it is, how much arrives, and how much of that is shadowed.
#ifndef RUSHLIGHT_LIGHTING_SOURCE_GLSL
#define RUSHLIGHT_LIGHTING_SOURCE_GLSL

#include "passes/common/optics.glsl"
#include "passes/lighting/lighting.h"
#include "passes/shadows/soft.glsl"
#include "passes/shadows/variance.glsl"

// The `lights_` bits that this variant of the shader has code for.
layout(constant_id = 1) const uint light_features = 0;

const bool any_area_lights = (light_features & lights_area) != 0;

// Its lengths are in a unit of its own, such that all of it at a distance of 1 would give `illuminance`.
struct Source {
  vec3 to_light;
  vec3 illuminance;  // On a plane that faces it, with no shadow.
  vec3 centre;
  vec3 half_axis;  // Of a tube.
  float radius;
  float smoothness_bias;
};

Source directional_source(LightData light) {
  return Source(-light.direction, light.intensity, -light.direction, vec3(0.0), light.radius, light.smoothness_bias);
}

// The falloffs are those of KHR_lights_punctual. A tube is a row of point lights, whose sum has a closed form.
Source local_source(LightData light, vec3 position) {
  vec3 offset = light.position - position;
  float distance_squared = max(dot(offset, offset), 1e-18);
  float window = range_window(distance_squared, light.inverse_range);
  vec3 to_light = offset * inversesqrt(distance_squared);
  float cone = saturate(light.cone_offset - light.cone_scale * dot(light.direction, to_light));

  vec3 half_axis = light.direction * light.half_length;
  if (any_area_lights && light.half_length > 0.0) {
    vec3 start = offset - half_axis;
    vec3 end = offset + half_axis;
    vec2 distances = max(vec2(length(start), length(end)), 1e-18);
    vec3 sum = start / distances.x + end / distances.y;
    to_light = renormalise_or(sum, to_light);
    distance_squared = max(0.5 * distances.x * distances.y * length(sum), 1e-18);
  }
  // It grows no brighter inside than at its surface.
  if (any_area_lights) distance_squared = max(distance_squared, light.radius * (light.radius + light.half_length));

  float per_metre = inversesqrt(distance_squared);
  return Source(to_light, light.intensity * (square(window * cone) / distance_squared), offset * per_metre,
                half_axis * per_metre, light.radius * per_metre, light.smoothness_bias);
}

// Towards the point of the source that is highest above a surface. It is not a unit vector.
vec3 top_of(Source source, vec3 normal) {
  if (!any_area_lights) return source.to_light;
  return source.centre + normal * (source.radius + abs(dot(normal, source.half_axis)));
}

bool filters_with(LightData light, uint feature) {
  return (light_features & feature) != 0 && light.shadow_filter == feature;
}

Shadow directional_shadow(LightData light, ShadowData shadows, Receiver receiver) {
  vec3 to_light = -light.direction;
  if (filters_with(light, lights_soft_cascades)) {
    Outline disc = Outline(to_light, square_to(to_light), light.radius * inversesqrt(1.0 - square(light.radius)), 1.0);
    return soft_cascade_shadow(shadows, light.first_map, light.map_count, receiver, disc);
  }
  return Shadow(cascade_shadow(shadows, light.first_map, light.map_count, receiver, to_light), 0.0);
}

Outline outline_of(LightData light, vec3 position) {
  vec3 to_light = normalize(light.position - position);
  vec3 across = (light.direction - to_light * dot(light.direction, to_light)) * light.half_length;
  float radius = max(light.radius + length(across), 1e-20);
  return Outline(to_light, normalise_or(across, square_to(to_light)), radius, light.radius / radius);
}

Shadow local_shadow(LightData light, ShadowData shadows, Receiver receiver) {
  if (light.map_count == 0) return Shadow(1.0, 0.0);
  if (filters_with(light, lights_soft_maps)) {
    Outline outline = outline_of(light, receiver.position);
    return soft_local_shadow(shadows, light.first_map, light.map_count, receiver, light.position, outline);
  }
  if (filters_with(light, lights_variance)) {
    return variance_shadow(shadows, light.first_map, receiver, light.position, light.radius + 0.5 * light.half_length);
  }
  return Shadow(local_shadow(shadows, light.first_map, light.map_count, receiver, light.position), 0.0);
}

#endif
