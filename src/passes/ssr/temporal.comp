#version 460
// Blends in last frame's reflections, as far as this frame's neighbourhood bears them out.

#include "graph/images.glsl"
#include "passes/ssr/guide.glsl"
#include "passes/ssr/ssr.h"

PARAMETERS(SsrTemporal);
PIXEL_SHADER;

// A mirror has no noise to lose, and its image does not move with its surface.
float history_weight(float roughness) {
  return mix(0.3, 0.9, saturate(roughness / 0.2));
}

// In a wide lobe, all nine rays may miss something that is still there.
float strictness(float roughness) {
  return mix(1.0, 0.1, saturate(roughness / 0.25));
}

vec4 with_history(ivec2 texel, vec4 now, float roughness) {
  vec2 uv = uv_of(texel, pass.size) - 0.5 * fetch(pass.motion, 2 * texel).xy / vec2(pass.size);
  if (uv != saturate(uv)) return now;
  vec4 least = now;
  vec4 most = now;
  [[unroll]] for (int i = 0; i < 9; ++i) {
    if (i == 4) continue;
    vec4 neighbour = fetch(pass.source, clamp_inside(texel + ivec2(i % 3, i / 3) - 1, pass.size));
    least = min(least, neighbour);
    most = max(most, neighbour);
  }
  vec4 before = filtered(pass.history, uv);
  before.rgb *= pass.pre_exposure.scale.at[0] / pass.history_scale.at[0];
  return mix(now, mix(before, clamp(before, least, most), strictness(roughness)), history_weight(roughness));
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  if (texel == ivec2(0)) pass.target_scale.at[0] = pass.pre_exposure.scale.at[0];
  if (!is_inside(texel, pass.size)) return;
  vec4 guide = fetch(pass.guide, texel);
  vec4 now = fetch(pass.source, texel);
  store(pass.target, texel, exists(pass.history) && is_traced(guide) ? with_history(texel, now, guide.w) : now);
}
