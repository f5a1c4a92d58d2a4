// The terrain at a place: an x and a z, measured from the camera. Heights are measured from the camera too. Beyond the
// terrain's edge, all is as on the edge.
#ifndef RUSHLIGHT_TERRAIN_GROUND_GLSL
#define RUSHLIGHT_TERRAIN_GROUND_GLSL

#include "graph/images.glsl"
#include "passes/common/math.glsl"
#include "passes/terrain/ground.h"

// The height of the ground where there is none.
const float no_ground = -1e9;

// A height or a depth, and how it changes along x and z.
struct Elevation {
  float value;
  vec2 slope;
};

vec3 normal_of_slope(vec2 slope) {
  return normalize(vec3(-slope.x, 1.0, -slope.y));
}

// What the four samples round a place weigh in a cubic B-spline (first column) and in its slope.
mat2x4 spline_basis(float after) {
  float before = 1.0 - after;
  vec4 value = vec4(before * before * before, 4.0 - 3.0 * after * after * (1.0 + before),
                    4.0 - 3.0 * before * before * (1.0 + after), after * after * after);
  vec4 slope = vec4(-before * before, after * (3.0 * after - 4.0), before * (4.0 - 3.0 * before), after * after);
  return mat2x4(value / 6.0, slope / 2.0);
}

// Texels are gathered, because a sampler's own weights have only 8 bits, which would show as steps.
Elevation spline_at(Texture image, vec2 size, ivec2 texel, vec2 fraction) {
  vec4 corners = (vec4(texel, texel) + vec4(0.0, 0.0, 2.0, 2.0)) / size.xyxy;
  vec4 top_left = textureGather(UNIFORM_SAMPLER(image), corners.xy);
  vec4 top_right = textureGather(UNIFORM_SAMPLER(image), corners.zy);
  vec4 bottom_left = textureGather(UNIFORM_SAMPLER(image), corners.xw);
  vec4 bottom_right = textureGather(UNIFORM_SAMPLER(image), corners.zw);
  // Differences from one sample keep their digits through the sums.
  float middle = top_left.y;
  mat4 rows = mat4(top_left.wz, top_right.wz, top_left.xy, top_right.xy, bottom_left.wz, bottom_right.wz,
                   bottom_left.xy, bottom_right.xy);
  mat2x4 across = spline_basis(fraction.x);
  mat2x4 blended = (rows - middle) * spline_basis(fraction.y);
  return Elevation(middle + dot(blended[0], across[0]), vec2(dot(blended[0], across[1]), dot(blended[1], across[0])));
}

bool has_ground(GroundData ground) {
  return exists(ground.heights);
}

// Counted in samples from the first.
vec2 sample_at(GroundData ground, vec2 place) {
  return place * ground.samples_per_metre + ground.camera_fraction + vec2(ground.camera_sample);
}

// From 0 to 1 over the terrain.
vec2 ground_uv(GroundData ground, vec2 place) {
  return sample_at(ground, place) / vec2(ground.sample_count - 1);
}

bool is_over_ground(GroundData ground, vec2 place) {
  vec2 uv = ground_uv(ground, place);
  return has_ground(ground) && uv == saturate(uv);
}

vec2 height_map_uv(GroundData ground, vec2 place) {
  return (sample_at(ground, place) + 0.5) / vec2(ground.sample_count);
}

// Untrodden.
Elevation ground_elevation(GroundData ground, vec2 place) {
  if (!has_ground(ground)) return Elevation(no_ground, vec2(0.0));
  vec2 from_camera = clamp(place * ground.samples_per_metre + ground.camera_fraction, vec2(-ground.camera_sample),
                           vec2(ground.sample_count - 1 - ground.camera_sample));
  vec2 whole = floor(from_camera);
  Elevation unscaled =
      spline_at(ground.heights, vec2(ground.sample_count), ground.camera_sample + ivec2(whole), from_camera - whole);
  return Elevation(ground.base + ground.scale * unscaled.value,
                   unscaled.slope * ground.scale * ground.samples_per_metre);
}

float ground_height(GroundData ground, vec2 place) {
  return ground_elevation(ground, place).value;
}

// One bilinear tap.
float rough_ground_height(GroundData ground, vec2 place) {
  if (!has_ground(ground)) return no_ground;
  return ground.base + ground.scale * filtered(ground.heights, height_map_uv(ground, place)).x;
}

// The mean over a pixel. `moves` is how the place changes with a step right, and with a step down.
vec2 ground_slope(GroundData ground, vec2 place, mat2 moves) {
  if (!has_ground(ground)) return vec2(0.0);
  mat2 in_samples = mat2(moves[0] * ground.samples_per_metre, moves[1] * ground.samples_per_metre);
  float minified = saturate(2.0 * max(length(in_samples[0]), length(in_samples[1])) - 0.5);
  vec2 slope = vec2(0.0);
  if (minified < 1.0) slope = (1.0 - minified) * ground_elevation(ground, place).slope;
  if (minified > 0.0) {
    vec2 size = vec2(ground.sample_count);
    vec4 mean = textureGrad(UNIFORM_SAMPLER(ground.slopes), height_map_uv(ground, place), in_samples[0] / size,
                            in_samples[1] / size);
    slope += minified * mean.xy * ground.slope_unit * ground.samples_per_metre;
  }
  return slope;
}

vec3 ground_normal(GroundData ground, vec2 place) {
  return normal_of_slope(ground_elevation(ground, place).slope);
}

vec3 ground_normal(GroundData ground, vec2 place, mat2 moves) {
  return normal_of_slope(ground_slope(ground, place, moves));
}

// How deep a trail can be, in metres.
float soft_depth(GroundData ground, vec2 place) {
  if (!exists(ground.trail_mask)) return ground.soft_depth;
  return ground.soft_depth * filtered(ground.trail_mask, ground_uv(ground, place)).r;
}

// Whole at texels' centres.
vec2 trail_texel_at(GroundData ground, vec2 place) {
  return place * trail_texels_per_metre + ground.camera_trail_texel - 0.5;
}

// Metres down, and so negative on a trail's rim.
Elevation trail_elevation(GroundData ground, vec2 place) {
  if (!exists(ground.trails) || place != clamp(place, ground.trodden.xy, ground.trodden.zw)) {
    return Elevation(0.0, vec2(0.0));
  }
  vec2 texel = trail_texel_at(ground, place);
  Elevation trail = spline_at(ground.trails, vec2(trail_window_side), ivec2(floor(texel)), fract(texel));
  vec2 from_focus = abs(place - ground.trail_focus);
  float strength = 1.0 - smoothstep(trail_fade_start, trail_fade_end, max(from_focus.x, from_focus.y));
  return Elevation(trail.value * strength, trail.slope * strength * trail_texels_per_metre);
}

float trail_depth(GroundData ground, vec2 place) {
  return trail_elevation(ground, place).value;
}

#endif
