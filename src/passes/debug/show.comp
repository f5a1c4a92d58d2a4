#version 460
// A buffer's values as something that a monitor can show.

#include "graph/images.glsl"
#include "passes/common/noise.glsl"
#include "passes/debug/debug.h"

PARAMETERS(ShowBuffer);
PIXEL_SHADER;

// The motion, in pixels, that saturates a channel.
const float fastest_shown = 16.0;

vec3 shown(vec3 value) {
  switch (pass.mode) {
    case view_albedo:
      return srgb_from_linear(value);
    case view_normal:
      return value * 0.5 + 0.5;
    case view_depth:
      return 1.0 - 0.9 * (value - pass.depth_range.x) / (pass.depth_range.y - pass.depth_range.x);
    case view_motion:
      return 0.5 + 0.5 * value / fastest_shown;
    case view_emission:
    case view_diffuse_light:
      return srgb_from_linear(value / (1.0 + max_of(value)));
    case view_object_id:
    case view_lod:
      return 0.2 + 0.8 * unpackUnorm4x8(hash(uint(value.x))).rgb;
    default:
      return value;
  }
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.size)) return;
  vec4 value = fetch(pass.values, pixel);
  store(pass.target, pixel, vec4(value.a > 0.0 ? shown(value.rgb) : vec3(0.0), 1.0));
}
