#ifndef RUSHLIGHT_VISIBILITY_FRUSTUM_GLSL
#define RUSHLIGHT_VISIBILITY_FRUSTUM_GLSL

#include "passes/visibility/visibility.h"

bool reaches_past(vec4 plane, vec4 sphere) {
  return dot(plane, vec4(sphere.xyz, 1.0)) >= -sphere.w * length(plane.xyz);
}

bool is_in_view(RasterView view, vec4 sphere) {
  if (view.orthographic == 0 && distance(sphere.xyz, view.eye) - sphere.w > view.range) return false;
  mat4 rows = transpose(view.clip_from_world);
  // Two pixels of margin, for the width of points and lines.
  vec2 margin = 1.0 + 4.0 / vec2(view.size);
  return reaches_past(rows[3] * margin.x + rows[0], sphere) && reaches_past(rows[3] * margin.x - rows[0], sphere) &&
         reaches_past(rows[3] * margin.y + rows[1], sphere) && reaches_past(rows[3] * margin.y - rows[1], sphere) &&
         reaches_past(rows[3] - rows[2], sphere) && reaches_past(rows[2], sphere);
}

// True only if the sphere covers no pixel's centre. In a view as small as a probe's, most do not.
bool falls_between_pixels(RasterView view, vec4 sphere, uint instance_flags) {
  if ((instance_flags & (instance_is_points | instance_is_lines)) != 0) return false;
  const float rounding = 0.02;
  mat4 rows = transpose(view.clip_from_world);
  vec3 centre = (view.clip_from_world * vec4(sphere.xyz, 1.0)).xyw;
  vec3 reach = sphere.w * vec3(length(rows[0].xyz), length(rows[1].xyz), length(rows[3].xyz));
  vec3 least = centre - reach;
  vec3 most = centre + reach;
  if (least.z <= 0.0) return false;
  vec2 half_size = 0.5 * vec2(view.size);
  vec2 first = (min(least.xy / least.z, least.xy / most.z) + 1.0) * half_size - 0.5;
  vec2 last = (max(most.xy / least.z, most.xy / most.z) + 1.0) * half_size - 0.5;
  return any(greaterThan(ceil(first - rounding), floor(last + rounding)));
}

#endif
