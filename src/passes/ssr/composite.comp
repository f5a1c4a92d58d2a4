#version 460
// Upsamples the reflections, and swaps them for the ones that lighting took from the probes or the environment.

#include "passes/camera/camera.glsl"
#include "passes/lighting/environment.glsl"
#include "passes/ssr/guide.glsl"
#include "passes/ssr/ssr.h"

PARAMETERS(SsrComposite);
PIXEL_SHADER;

// A pixel that is less like all its texels than this keeps the reflection that it has.
const float least_likeness = 1e-4;

vec4 upsampled(vec2 place, vec4 guide, vec3 normal) {
  vec4 sum = vec4(0.0);
  float total = least_likeness;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 corner = ivec2(place) + ivec2(i % 2, i / 2);
    ivec2 texel = clamp_inside(corner, pass.size);
    vec2 nearness = 1.0 - abs(place - vec2(corner));
    float weight = nearness.x * nearness.y * likeness(guide, normal, fetch(pass.guide, texel));
    sum += weight * fetch(pass.reflections, texel);
    total += weight;
  }
  return sum / total;
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.camera.size)) return;
  vec2 place = 0.5 * vec2(pixel);
  if (filtered(pass.reflections, (place + 0.5) / vec2(pass.size)).a == 0.0) return;
  float depth = fetch(pass.depth, pixel).x;
  if (depth == 0.0) return;
  Surface surface = unpack_surface(fetch_uint(pass.surface, pixel));
  float share = traced_share(surface, pass.max_roughness);
  if (share == 0.0) return;

  vec4 traced = share * upsampled(place, guide_of(surface, depth), surface.normal);
  vec3 reflectance = lobe_reflectance(reflector_of(surface, -ray_through(pass.camera, pixel), pass.brdf_table));
  vec4 colour = fetch(pass.lit, pixel);
  vec4 fallback = fetch(pass.fallback, pixel);
  colour.rgb += reflectance * fallback.a * (traced.rgb - traced.a * fallback.rgb);
  store(pass.colour, pixel, vec4(limited(colour.rgb, pass.largest), colour.a));
}
