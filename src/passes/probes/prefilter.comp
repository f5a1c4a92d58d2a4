#version 460
// Makes one level of the reflection maps: the sharpest from the cube, and each of the others by blurring the one
// before.

#include "passes/probes/cube.glsl"
#include "passes/probes/maps.glsl"

PARAMETERS(FilterCubes);
layout(local_size_x = prefilter_group_side, local_size_y = prefilter_group_side) in;

const uint sharp_taps = 6;
const uint rough_taps = 64;

// See `ProbeData::reflections`.
float mean_radiance(uint probe) {
  if (fetch(pass.probes.distances, ivec2(tile_of(probe) * distance_side)).x < 0.0) return -1.0;
  ivec2 corner = ivec2(tile_of(probe) * irradiance_side);
  vec4 opposite_sides =
      fetch(pass.probes.irradiance, corner) + fetch(pass.probes.irradiance, corner + int(irradiance_side / 2));
  return 0.5 * max_of(opposite_sides.rgb);
}

vec3 resampled_cube(mat3 axes) {
  uint side = pass.cubes.face_side;
  vec3 sum = vec3(0.0);
  [[unroll]] for (uint tap = 0; tap < sharp_taps; ++tap) {
    vec3 direction = axes * vec3(spiral_point(tap, sharp_taps) * (1.4 / side), 1.0);
    sum += pass.radiance.at[gl_WorkGroupID.z * texels_in_cube(side) + texel_towards(direction, side)].rgb;
  }
  return sum / sharp_taps;
}

float alpha_of(uint level) {
  return square(float(level) / (reflection_levels - 1));
}

// By GGX, seen head on (Karis 2013), with the width that the level before lacks.
vec3 blurred(uint probe, mat3 axes) {
  float alpha = sqrt(square(alpha_of(pass.level)) - square(alpha_of(pass.level - 1)));
  vec4 sum = vec4(0.0);
  for (uint tap = 0; tap < rough_taps; ++tap) {
    vec2 point = spiral_point(tap, rough_taps);
    vec3 halfway = normalize(vec3(alpha * point, sqrt(1.0 - dot(point, point))));
    vec3 light = reflect(vec3(0.0, 0.0, -1.0), halfway);
    vec3 radiance = reflection_at(pass.probes, probe, pass.level - 1, to_octahedral(axes * light)).rgb;
    sum += max(light.z, 0.0) * vec4(radiance, 1.0);
  }
  return sum.rgb / sum.a;
}

void main() {
  uint probe = pass.cubes.jobs.at[gl_WorkGroupID.z].probe;
  uvec2 texel = gl_GlobalInvocationID.xy;
  mat3 axes = axes_round(direction_of_map_texel(texel, reflection_side >> pass.level));
  ivec2 place = ivec2(reflection_corner(probe, pass.level) + texel);

  vec3 radiance = pass.level == 0 ? resampled_cube(axes) : blurred(probe, axes);
  if (pass.level == 0 && pass.blend < 1.0)
    radiance = mix(fetch(pass.probes.reflections, place).rgb, radiance, pass.blend);
  store(pass.target, place, vec4(radiance, mean_radiance(probe)));
}
