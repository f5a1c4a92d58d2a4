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

#endif
