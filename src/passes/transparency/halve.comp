#version 460
// Makes the next level of the backdrop: the mean colour and the nearest depth of four texels.

#include "passes/transparency/backdrop.glsl"

PARAMETERS(HalveBackdrop);
PIXEL_SHADER;

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(2 * texel, pass.source_size)) return;
  vec4 result = vec4(0.0, 0.0, 0.0, sky_depth);
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 child = clamp_inside(2 * texel + ivec2(i % 2, i / 2), pass.source_size);
    vec4 value = exists(pass.source) ? fetch(pass.source, child) : backdrop_pixel(pass.backdrop, child);
    result = vec4(result.rgb + 0.25 * value.rgb, min(result.a, value.a));
  }
  store(pass.target, texel, result);
}
