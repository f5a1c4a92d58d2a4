// How much fog a stretch of a ray crosses: its optical depth. The thinning with height is integrated exactly, so a
// layer may be much thinner than the stretch is long.
#ifndef RUSHLIGHT_FOG_MEDIUM_GLSL
#define RUSHLIGHT_FOG_MEDIUM_GLSL

#include "graph/volumes.glsl"
#include "passes/common/math.glsl"
#include "passes/fog/medium.h"
#include "passes/fog/stretch.glsl"
#include "passes/forces/forces.glsl"
#include "passes/terrain/ground.glsl"
#include "passes/water/level.glsl"

// So little fog is not worth a look at the noise, and so much hides everything.
const float least_optical_depth = 1e-5;
const float most_optical_depth = 100.0;
const float least_patchiness = 0.01;

// The two heights are those of the stretch's ends above the layer's level.
float layer_optical_depth(FogLayer layer, float metres, float start_height, float end_height) {
  vec2 ends = vec2(start_height, end_height) * layer.inverse_height;
  vec2 below = min(ends, 0.0);
  vec2 thinned = exp(-max(ends, 0.0));
  float rise = ends.y - ends.x;
  float mean = abs(rise) < 0.01 ? 0.5 * (thinned.x + thinned.y) : (below.y - below.x + (thinned.x - thinned.y)) / rise;
  return layer.density * metres * mean;
}

float density_at(FogLayer layer, float height) {
  return layer.density * exp(-max(height, 0.0) * layer.inverse_height);
}

// A stretch that crosses many patches sees their mean.
float patchiness_over(FogLayer layer, float metres) {
  return layer.patchiness * inversesqrt(1.0 + square(metres * layer.noise_scale * fog_noise_patches));
}

// Multiplies the haze's density. Its mean is 1.
float haze_patches(MediumData medium, vec3 position) {
  vec3 place = position * medium.haze.noise_scale;
  vec4 bank = filtered(medium.noise, place + medium.haze.bank_offset) - 0.5;
  float strand = filtered(medium.noise, place * fog_strand_scale + medium.haze.strand_offset + 0.3 * bank.gba).r - 0.5;
  return 2.0 * smoothstep(-0.3, 0.3, bank.r + 0.5 * strand);
}

// The same for ground fog. Each scale of noise bends the next, which draws it out into curls, and strands lie along
// the lines where the noise crosses its mean.
float ground_wisps(MediumData medium, vec3 position) {
  FogLayer layer = medium.ground_fog;
  vec3 place = position * layer.noise_scale;
  vec4 bank = filtered(medium.noise, place + layer.bank_offset) - 0.5;
  vec4 strand = filtered(medium.noise, place * fog_strand_scale + layer.strand_offset + 0.45 * bank.gba) - 0.5;
  vec3 bend = 1.1 * bank.gba + 0.3 * strand.gba;
  float grain = filtered(medium.noise, place * fog_grain_scale + layer.grain_offset + bend).r - 0.5;

  float banks = 2.0 * smoothstep(-0.25, 0.25, bank.r + 0.35 * strand.r + 0.2 * grain);
  float ridge = saturate(1.0 - 3.5 * abs(strand.r + 0.45 * grain));
  return banks * (0.35 + 1.6 * ridge * ridge);
}

// Where the fog now in the middle of the stretch came from, and the share of it that bodies have not swept away.
vec4 unstirred(MediumData medium, Stretch stretch) {
  vec3 position = point_along(stretch, 0.5);
  Stirring stirring = stirring_at(medium.air, position);
  return vec4(position - vec3(stirring.offset.x, 0.0, stirring.offset.y), 1.0 - stirring.clearing);
}

float box_optical_depth(FogBoxData box, Stretch stretch) {
  vec3 start = vec4(stretch.start, 1.0) * box.box_from_world;
  vec3 direction = vec4(stretch.direction, 0.0) * box.box_from_world;
  vec3 inverse = 1.0 / mix(direction, vec3(1e-12), lessThan(abs(direction), vec3(1e-12)));
  vec3 half_crossing = box.half_extent * abs(inverse);
  float entry = max(max_of(-start * inverse - half_crossing), 0.0);
  float exit = min(-max_of(start * inverse - half_crossing), stretch.metres);
  if (exit <= entry) return 0.0;

  vec3 inside = box.half_extent - abs(start + direction * (0.5 * (entry + exit)));
  vec3 fades = smoothstep(0.0, 1.0, inside * box.inverse_fade);
  return box.density * (exit - entry) * fades.x * fades.y * fades.z;
}

// Of the haze and the boxes.
float haze_optical_depth(MediumData medium, Stretch stretch) {
  FogLayer haze = medium.haze;
  float height = stretch.start.y - haze.level;
  float sum = layer_optical_depth(haze, stretch.metres, height, height + stretch.direction.y * stretch.metres);
  for (uint i = 0; i < medium.box_count; ++i) sum += box_optical_depth(medium.boxes.at[i], stretch);

  float patchiness = patchiness_over(haze, stretch.metres);
  if (patchiness > least_patchiness && sum > least_optical_depth) {
    sum *= mix(1.0, haze_patches(medium, unstirred(medium, stretch).xyz), patchiness);
  }
  return min(sum, most_optical_depth);
}

// Above whatever the ground fog lies on.
float height_above_ground(MediumData medium, vec3 position) {
  float land = has_ground(medium.ground) ? rough_ground_height(medium.ground, position.xz) : medium.ground_fog.level;
  return position.y - max(land, water_level(medium.water, position.xz));
}

// The heights are those of the stretch's ends above the ground.
float ground_optical_depth(MediumData medium, Stretch stretch, float start_height, float end_height) {
  FogLayer layer = medium.ground_fog;
  float sum = layer_optical_depth(layer, stretch.metres, start_height, end_height);
  if (sum < least_optical_depth) return 0.0;
  vec4 origin = unstirred(medium, stretch);
  float patchiness = patchiness_over(layer, stretch.metres);
  if (patchiness > least_patchiness) sum *= mix(1.0, ground_wisps(medium, origin.xyz), patchiness);
  return min(sum * origin.w, most_optical_depth);
}

// The ground is taken to be level from the stretch's start on.
float ground_optical_depth_beyond(MediumData medium, Stretch stretch) {
  float height = height_above_ground(medium, stretch.start);
  float end_height = height + stretch.direction.y * stretch.metres;
  return min(layer_optical_depth(medium.ground_fog, stretch.metres, height, end_height), most_optical_depth);
}

#endif
