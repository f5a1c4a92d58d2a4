// The volumes' light, looked up at a fraction of the pixels. One image holds irradiance and depth. The other holds
// which way the surface faces, the open sky and the coverage.
#ifndef RUSHLIGHT_PROBES_GATHERED_GLSL
#define RUSHLIGHT_PROBES_GATHERED_GLSL

#include "passes/camera/camera.glsl"
#include "passes/probes/volumes.glsl"

// From 0 to 1 along the picture's axes. That tells apart the normals of all that can be seen.
vec2 facing_of(CameraData camera, vec3 normal) {
  return 0.5 + normal * mat2x3(camera.step_right, camera.step_down) * (0.5 / camera.pixel_size);
}

// Blends the texels round a pixel that lie on its surface and face its way.
VolumeLight gathered_light_at(GatheredLight gathered, ivec2 pixel, float depth, vec2 facing) {
  vec2 place = vec2(pixel) / gathered.stride;
  vec4 sum = vec4(0.0);
  float uncovered = 0.0;
  float total = 0.0;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 corner = ivec2(i % 2, i / 2);
    ivec2 texel = clamp_inside(ivec2(place) + corner, gathered.size);
    vec4 light = fetch(gathered.light, texel);
    vec4 fractions = fetch(gathered.fractions, texel);

    vec2 nearness = mix(1.0 - fract(place), fract(place), bvec2(corner));
    vec2 turn = fractions.xy - facing;
    float difference = abs(light.w - depth) / depth + 0.12 * dot(turn, turn) + 0.002;
    float weight = light.w == 0.0 ? 0.0 : nearness.x * nearness.y / square(difference);
    sum += weight * vec4(light.rgb, fractions.z);
    uncovered += weight * (1.0 - fractions.w);
    total += weight;
  }
  // A speck against the background has no texel of its own.
  if (total == 0.0) return no_volume_light;
  return VolumeLight(sum.rgb / total, sum.a / total, 1.0 - uncovered / total);
}

#endif
