// Diffuse light from irradiance volumes. Majercik et al. 2019, "Dynamic Diffuse Global Illumination with Ray-Traced
// Irradiance Fields".
#ifndef RUSHLIGHT_PROBES_VOLUMES_GLSL
#define RUSHLIGHT_PROBES_VOLUMES_GLSL

#include "passes/probes/maps.glsl"

// The first two are already multiplied by the third. The environment supplies the rest.
struct VolumeLight {
  vec3 irradiance;  // Over pi.
  float sky;        // The part of the hemisphere that is open.
  float coverage;
};

const VolumeLight no_volume_light = VolumeLight(vec3(0.0), 0.0, 0.0);

// A probe counts this much even from the far side of its cell, in case the nearer ones are hidden.
const float least_nearness = 0.002;
// A point that the probes see less well than this goes dark, so a sealed place with no probe of its own stays unlit.
const float least_total_weight = 1e-6;

// Blends the eight probes round `position`. `seen` tells how well the best placed of them sees it.
vec4 blend_cell(ProbeData probes, VolumeData volume, vec3 position, vec3 normal, out float seen) {
  vec3 from_first = position - volume.first_position;
  vec3 place = clamp(from_first / volume.cell_size, vec3(0.0), vec3(volume.counts - 1));
  uvec3 cell = min(uvec3(place), max(volume.counts, 2) - 2);
  vec2 facing = to_octahedral(normal);

  vec4 sum = vec4(0.0);
  float total = least_total_weight;
  seen = 0.0;
  for (uint corner = 0; corner < 8; ++corner) {
    uvec3 index = cell + (uvec3(corner, corner >> 1, corner >> 2) & 1);
    if (any(greaterThanEqual(index, volume.counts))) continue;
    uint probe = volume.first_probe + (index.z * volume.counts.y + index.y) * volume.counts.x + index.x;
    vec3 offset = (from_first - vec3(index) * volume.cell_size) * volume.inverse_reach;
    float visibility = probe_visibility(probes, probe, offset);

    vec3 nearness = 1.0 - abs(place - vec3(index));
    float in_front = 0.5 - 0.5 * dot(offset, normal) * inversesqrt(dot(offset, offset) + 1e-12);
    float weight = visibility * (nearness.x * nearness.y * nearness.z + least_nearness) * (square(in_front) + 0.1);
    if (volume.lights_hidden_places != 0) weight = 1.0;
    sum += weight * filtered(probes.irradiance, atlas_uv(probes, probe, facing, irradiance_side));
    total += weight;
    seen = max(seen, visibility);
  }
  return sum / total;
}

VolumeLight volume_light(ProbeData probes, vec3 position, vec3 face_normal, vec3 normal) {
  vec4 sum = vec4(0.0);
  float uncovered = 1.0;
  for (uint i = 0; i < probes.volume_count && uncovered > 0.0; ++i) {
    Influence influence = probes.volumes.at[i].influence;
    vec3 lifted = position + face_normal * influence.lift;
    float weight = influence_at(influence, lifted);
    if (weight == 0.0) continue;

    VolumeData volume = probes.volumes.at[i];
    float seen;
    vec4 light = blend_cell(probes, volume, lifted, normal, seen);
    if (weight < 1.0) weight = within_sight(weight, seen);
    if (volume.lights_hidden_places != 0 && seen == 0.0) continue;  // Its probe is buried.
    sum += light * (weight * uncovered);
    uncovered *= 1.0 - weight;
  }
  return VolumeLight(sum.rgb, sum.a, 1.0 - uncovered);
}

#endif
