// Whether the depth pyramid hides a sphere. Include it after PARAMETERS.
#ifndef RUSHLIGHT_VISIBILITY_OCCLUSION_GLSL
#define RUSHLIGHT_VISIBILITY_OCCLUSION_GLSL

#include "passes/visibility/pyramid.glsl"

// The sphere's extent in clip space is bounded one coordinate at a time, which holds for any projection.
bool is_occluded(vec4 sphere) {
  mat4 rows = transpose(pass.pyramid_from_world);
  vec4 centre = pass.pyramid_from_world * vec4(sphere.xyz, 1.0);
  vec4 reach = sphere.w * vec4(length(rows[0].xyz), length(rows[1].xyz), length(rows[2].xyz), length(rows[3].xyz));
  vec4 low = centre - reach;
  vec4 high = centre + reach;
  if (!(low.w > 0.0)) return false;
  float nearest = high.z / low.w;

  vec2 size = vec2(pass.shape.view_size);
  const float margin = 2.0;  // Pixels, for the width of points and lines.
  vec2 from = (min(low.xy / low.w, low.xy / high.w) * 0.5 + 0.5) * size - margin;
  vec2 to = (max(high.xy / low.w, high.xy / high.w) * 0.5 + 0.5) * size + margin;
  uvec2 first = uvec2(clamp(from, vec2(0.0), size - 1.0)) >> pyramid_base_shift;
  uvec2 last = uvec2(clamp(to, vec2(0.0), size - 1.0)) >> pyramid_base_shift;

  // The finest level at which the rectangle touches no more than 4 x 4 texels.
  uvec2 span = last - first;
  uint level = min(findMSB(max(max(span.x, span.y), 1) / 3) + 1, pass.shape.level_count - 1);
  float farthest = 1.0;
  [[unroll]] for (uint i = 0; i < 16; ++i) {
    uvec2 texel = min((first >> level) + uvec2(i % 4, i / 4), last >> level);
    farthest = min(farthest, pass.pyramid.at[pyramid_index(level, texel)]);
  }
  return nearest < farthest;
}

#endif
