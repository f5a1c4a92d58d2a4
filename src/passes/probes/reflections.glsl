// Specular light from reflection probes. Lagarde and Zanuttini 2012, "Local Image-based Lighting with
// Parallax-corrected Cubemaps".
#ifndef RUSHLIGHT_PROBES_REFLECTIONS_GLSL
#define RUSHLIGHT_PROBES_REFLECTIONS_GLSL

#include "passes/probes/maps.glsl"

// A place that gets less than this part of the light at the probe has its reflections dimmed to match, or dark corners
// would shine with the middle of the room.
const float dimming_threshold = 0.25;

// From the probe to where the ray leaves its box.
vec3 corrected_for_parallax(ReflectionProbeData probe, vec3 position, vec3 direction) {
  Influence box = probe.influence;
  vec3 start = clamp(position - box.centre, -box.half_extent, box.half_extent);
  vec3 ahead = box.half_extent - start * sign(direction);
  vec3 lengths = ahead / max(abs(direction), 1e-9);
  vec3 exit = start + direction * min(lengths.x, min(lengths.y, lengths.z));
  return (exit + box.centre - probe.position) * probe.inverse_reach + direction * 1e-6;
}

// Radiance, already multiplied by alpha, which is how much of it the probes supply. `brightness` is the largest channel
// of the place's irradiance over pi.
vec4 probe_reflection(ProbeData probes, vec3 position, vec3 face_normal, vec3 direction, float roughness,
                      float brightness) {
  float level = roughness * (reflection_levels - 1);
  uint sharper = min(uint(level), reflection_levels - 2);
  vec3 sum = vec3(0.0);
  float uncovered = 1.0;
  for (uint i = 0; i < probes.reflection_probe_count && uncovered > 0.0; ++i) {
    ReflectionProbeData probe = probes.reflection_probes.at[i];
    vec3 lifted = position + face_normal * probe.influence.lift;
    float weight = influence_at(probe.influence, lifted);
    if (weight == 0.0) continue;
    if (weight < 1.0) {
      vec3 offset = (lifted - probe.position) * probe.inverse_reach;
      weight = within_sight(weight, probe_visibility(probes, probe.probe, offset));
    }

    vec2 octahedral = to_octahedral(corrected_for_parallax(probe, position, direction));
    vec4 seen = mix(reflection_at(probes, probe.probe, sharper, octahedral),
                    reflection_at(probes, probe.probe, sharper + 1, octahedral), level - sharper);
    if (seen.a < 0.0) continue;
    sum += seen.rgb * (saturate(brightness / max(dimming_threshold * seen.a, 1e-30)) * weight * uncovered);
    uncovered *= 1.0 - weight;
  }
  return vec4(sum, 1.0 - uncovered);
}

#endif
