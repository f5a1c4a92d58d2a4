#ifndef RUSHLIGHT_VISIBILITY_FRUSTUM_GLSL
#define RUSHLIGHT_VISIBILITY_FRUSTUM_GLSL

#include "passes/visibility/visibility.h"

bool is_in_range(RasterView view, vec4 sphere) {
  return view.orthographic != 0 || distance(sphere.xyz, view.eye) - sphere.w <= view.range;
}

bool is_in_view(RasterView view, vec4 sphere) {
  float least_height = 0.0;
  [[unroll]] for (int i = 0; i < view.planes.length(); ++i)
    least_height = min(least_height, dot(view.planes[i], vec4(sphere.xyz, 1.0)));
  return is_in_range(view, sphere) && least_height >= -sphere.w;
}

// For a shadow map, whether the camera may see the sphere's shadow. It is true in other views.
bool may_shade_picture(RasterView view, vec4 sphere, uint instance_flags) {
  float least_height = 0.0;
  [[unroll]] for (int i = 0; i < view.caster_planes.length(); ++i)
    least_height = min(least_height, dot(view.caster_planes[i], vec4(sphere.xyz, 1.0)));
  return least_height >= -sphere.w || ((instance_flags & instance_restless) == 0 && view.trims_still == 0);
}

// Whether a sphere lies between two columns or two rows of pixels' centres. Its outline ends at the two values of
// `along / w` whose planes touch it, which are the roots of a quadratic.
bool falls_between(vec4 along, vec4 w, vec4 sphere, float pixel_count) {
  const float rounding = 0.02;
  vec2 centre = vec4(sphere.xyz, 1.0) * mat2x4(along, w);
  float radius_squared = sphere.w * sphere.w;
  float leading = centre.y * centre.y - radius_squared * dot(w.xyz, w.xyz);
  if (centre.y <= 0.0 || leading <= 0.1 * centre.y * centre.y) return false;

  vec3 through_centre = centre.y * along.xyz - centre.x * w.xyz;
  vec3 across = cross(along.xyz, w.xyz);
  float reach = sphere.w * sqrt(max(dot(through_centre, through_centre) - radius_squared * dot(across, across), 0.0));
  float middle = centre.x * centre.y - radius_squared * dot(along.xyz, w.xyz);
  vec2 ends = ((middle + vec2(-reach, reach)) / leading + 1.0) * (0.5 * pixel_count) - 0.5;
  return ceil(ends.x - rounding) > floor(ends.y + rounding);
}

// True only if the sphere covers no pixel's centre. In a view as small as a probe's, most do not.
bool falls_between_pixels(RasterView view, vec4 sphere, uint instance_flags) {
  if ((instance_flags & (instance_is_points | instance_is_lines)) != 0) return false;
  mat4 rows = transpose(view.clip_from_world);
  return falls_between(rows[0], rows[3], sphere, view.size.x) || falls_between(rows[1], rows[3], sphere, view.size.y);
}

bool may_show(RasterView view, vec4 sphere, uint instance_flags) {
  return is_in_view(view, sphere) && may_shade_picture(view, sphere, instance_flags) &&
         !falls_between_pixels(view, sphere, instance_flags);
}

#endif
