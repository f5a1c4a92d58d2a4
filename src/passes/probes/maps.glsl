// Where a direction lies in a probe's maps. A map's outermost texels lie on the octahedron's seams, so bilinear
// filtering needs no border.
#ifndef RUSHLIGHT_PROBES_MAPS_GLSL
#define RUSHLIGHT_PROBES_MAPS_GLSL

#include "graph/images.glsl"
#include "passes/common/math.glsl"
#include "passes/probes/probes.h"

vec3 direction_of_map_texel(uvec2 texel, uint side) {
  return from_octahedral(vec2(texel) * (2.0 / (side - 1)) - 1.0);
}

// In texels from the map's corner.
vec2 place_in_map(vec2 octahedral, uint side) {
  return 0.5 * side + octahedral * (0.5 * (side - 1));
}

uvec2 tile_of(uint probe) {
  return uvec2(probe % probes_per_row, probe / probes_per_row);
}

vec2 atlas_uv(ProbeData probes, uint probe, vec2 octahedral, uint side) {
  return (vec2(tile_of(probe)) + place_in_map(octahedral, side) / side) * probes.inverse_grid_size;
}

uvec2 reflection_corner(uint probe, uint level) {
  return uvec2(2 * reflection_side - (2 * reflection_side >> level), probe * reflection_side);
}

vec4 reflection_at(ProbeData probes, uint probe, uint level, vec2 octahedral) {
  vec2 place = vec2(reflection_corner(probe, level)) + place_in_map(octahedral, reflection_side >> level);
  return filtered(probes.reflections, place * probes.inverse_reflections_size);
}

// How likely the probe is to see a point, by Chebyshev's inequality. `offset` is from the probe, in reaches.
float probe_visibility(ProbeData probes, uint probe, vec3 offset) {
  const float least_variance = 1e-5;
  vec2 octahedral = to_octahedral(offset + vec3(0.0, 1e-9, 0.0));
  vec2 seen = filtered(probes.distances, atlas_uv(probes, probe, octahedral, distance_side)).xy;
  float variance = square(seen.y) + least_variance;
  float beyond = max(min(length(offset), 1.0) - seen.x, 0.0);
  // The bound is loose, and the far side of a wall may be a thousand times as bright.
  return seen.x < 0.0 ? 0.0 : square(square(variance / (variance + beyond * beyond)));
}

// 1 within the box, and less beyond it.
float influence_at(Influence influence, vec3 position) {
  return saturate(1.0 - max_of(abs(position - influence.centre) - influence.half_extent) * influence.inverse_fade);
}

// The fade does not pass through walls: beyond the box's sides, it soon holds only where the probes see.
float within_sight(float influence, float visibility) {
  return influence * mix(visibility, 1.0, saturate(5.0 * influence - 4.0));
}

#endif
