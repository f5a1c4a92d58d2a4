#version 460
// Lays the fog over the opaque picture and the sky: the haze at each pixel's own depth, and over that the rays.

#include "passes/fog/fog.glsl"
#include "passes/fog/rays.h"

PARAMETERS(CompositeFog);
PIXEL_SHADER;

// As parts of the depth.
const float same_surface = 0.003;
const float other_surface = 0.04;

// From the four rays round the pixel that end on its surface. `trust` is 0 if none does.
vec4 upsampled_rays(ivec2 pixel, float depth, out float trust) {
  RaysData rays = pass.rays;
  vec2 place = vec2(pixel) / rays.stride;
  vec2 corner = floor(place);
  vec4 gaps = textureGather(UNIFORM_SAMPLER(rays.depth), (corner + 1.0) / vec2(rays.size)).wzxy / depth - 1.0;
  vec4 sides = vec4(1.0 - (place - corner), place - corner);
  vec4 nearness = sides.xzxz * sides.yyww;
  trust = 1.0;
  if (abs(dot(nearness, gaps)) < same_surface) return filtered(rays.layer, (place + 0.5) / vec2(rays.size));

  gaps = min(abs(gaps), 1e6);
  trust -= smoothstep(0.5 * other_surface, other_surface, min(min(gaps.x, gaps.y), min(gaps.z, gaps.w)));
  vec4 weights = (nearness + 0.01) / (gaps * gaps + square(same_surface));
  weights /= dot(weights, vec4(1.0));
  vec4 sum = vec4(0.0);
  [[unroll]] for (int i = 0; i < 4; ++i) {
    sum += weights[i] * fetch(rays.layer, clamp_inside(ivec2(corner) + ivec2(i % 2, i / 2), rays.size));
  }
  return sum;
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.size)) return;
  float depth = fetch(pass.depth, pixel).x;
  vec4 colour = fetch(pass.lit, pixel);
  if (depth == 0.0 && cell_at(pass.hidden, uv_of(pixel, pass.size)) == cell_skipped) return;

  vec4 fog = fog_at(pass.haze, pixel, depth);
  if (exists(pass.rays.layer)) {
    float trust;
    vec4 layer = upsampled_rays(pixel, depth > 0.0 ? depth : ray_sky_depth, trust);
    fog = fog * layer.a + vec4(layer.rgb, 0.0);
    // Something too thin for any ray to meet takes the froxels' coarser view of the same fog.
    if (trust < 1.0) fog = mix(fog_at(pass.whole, pixel, depth), fog, trust);
  }
  store(pass.colour, pixel, vec4(limited(colour.rgb * fog.a + fog.rgb, pass.largest), colour.a));
}
