// The volumes' light, looked up at a fraction of the pixels. A texel is four floats, irradiance and depth, whose lowest
// bytes are given over to the normal, the sky and the coverage.
#ifndef RUSHLIGHT_PROBES_GATHERED_GLSL
#define RUSHLIGHT_PROBES_GATHERED_GLSL

#include "passes/probes/volumes.glsl"

uvec4 pack_gathered(VolumeLight light, float depth, vec3 normal) {
  uvec4 bytes = uvec4(saturate(vec4(0.5 + 0.5 * to_octahedral(normal), light.sky, light.coverage)) * 255.0 + 0.5);
  return floatBitsToUint(vec4(light.irradiance, depth)) & ~0xffu | bytes;
}

// Blends the texels round a pixel that lie on its surface and face its way.
VolumeLight gathered_light_at(GatheredLight gathered, ivec2 pixel, float depth, vec3 normal) {
  vec2 place = vec2(pixel) / gathered.stride;
  vec4 sum = vec4(0.0);
  float uncovered = 0.0;
  float total = 0.0;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 texel = ivec2(place) + ivec2(i % 2, i / 2);
    uvec4 words = fetch_uint(gathered.image, clamp_inside(texel, gathered.size));
    vec4 values = uintBitsToFloat(words & ~0xffu);
    vec4 fractions = vec4(words & 0xffu) / 255.0;

    vec2 nearness = 1.0 - abs(place - vec2(texel));
    float turn = 1.0 - dot(from_octahedral(2.0 * fractions.xy - 1.0), normal);
    float difference = abs(values.w - depth) / depth + 0.05 * turn + 0.002;
    float weight = values.w == 0.0 ? 0.0 : nearness.x * nearness.y / square(difference);
    sum += weight * vec4(values.rgb, fractions.z);
    uncovered += (words.w & 0xffu) == 0xffu ? 0.0 : weight * (1.0 - fractions.w);
    total += weight;
  }
  // A speck against the background has no texel of its own.
  if (total == 0.0) return no_volume_light;
  return VolumeLight(sum.rgb / total, sum.a / total, 1.0 - uncovered / total);
}

#endif
