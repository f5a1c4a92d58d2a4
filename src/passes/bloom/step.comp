#version 460
// Four bilinear taps make a tent, whether the step goes down, stays level or goes up.

#include "passes/bloom/bloom.h"
#include "passes/bloom/store.glsl"
#include "passes/common/noise.glsl"

PARAMETERS(BloomStep);
PIXEL_SHADER;

// Out-of-focus specks on the front of the lens: soft discs in three sizes, thicker away from the middle.
float lens_dirt(vec2 uv) {
  vec2 point = (uv - 0.5) * vec2(float(pass.size.x) / pass.size.y, 1.0);
  float dirt = 0.0;
  [[unroll]] for (int layer = 0; layer < 3; ++layer) {
    vec2 in_cells = point * (5 << layer) + 100.37 * (layer + 1);
    vec4 speck = white_noise(ivec2(in_cells), layer);
    float radius = 0.12 + 0.25 * speck.z;
    float from_centre = distance(fract(in_cells), mix(vec2(radius), vec2(1.0 - radius), speck.xy)) / radius;
    dirt += (1.0 - smoothstep(0.7, 1.0, from_centre)) * (0.7 + 0.3 * from_centre) * pow(speck.w, 3.0);
  }
  return dirt * (0.3 + length(point));
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.size)) return;
  vec2 uv = uv_of(pixel, pass.size);
  vec3 colour = vec3(0.0);
  [[unroll]] for (int i = 0; i < 4; ++i) {
    colour += 0.25 * filtered(pass.source, uv + (2.0 * vec2(i % 2, i / 2) - 1.0) * pass.spread).rgb;
  }
  if (pass.dirt > 0.0) colour *= 1.0 + pass.dirt * lens_dirt(uv);
  if (exists(pass.level)) colour += fetch(pass.level, pixel).rgb;
  store_rounded(pass.target, pixel, min(colour, 60000.0));
}
