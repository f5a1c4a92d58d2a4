#version 460
// Temporal anti-aliasing and upscaling, after Karis 2014, "High Quality Temporal Supersampling", with the variance box
// of Salvi 2016. One thread an output pixel.

#include "graph/images.glsl"
#include "passes/camera/camera.glsl"
#include "passes/common/catmull_rom.glsl"
#include "passes/taa/taa.h"

PARAMETERS(ResolveTaa);
PIXEL_SHADER;

layout(constant_id = 0) const bool upscales = false;

// The new frame's share: when still, when moving a few pixels a frame, and on transparent things.
const float still_blend = 0.07;
const float moving_blend = 0.18;
const float reactive_blend = 0.3;

// Samples are weighted by exp(-sharpness * distance²), in output pixels.
const float sharpness = 3.2;
const float box_deviations = 1.4;

// The share by which a surface's own motion may change its depth in a frame.
const float depth_tolerance = 0.04;
const float wary_depth_tolerance = 0.002;
// In place of coverage, under the hidden mask.
const float never_drawn = -1.0;

// Colours are blended as luma and chroma, compressed so that one bright sample cannot outweigh its neighbours.
vec4 compressed(vec4 colour) {
  float green = 0.5 * colour.g;
  float others = 0.25 * (colour.r + colour.b);
  vec3 ycocg = vec3(green + others, 0.5 * (colour.r - colour.b), green - others);
  return vec4(ycocg * inversesqrt(1.0 + ycocg.x), colour.a);
}

vec4 expanded(vec4 colour) {
  // Solves y / sqrt(1 + y) = colour.x for sqrt(1 + y).
  vec3 ycocg = colour.xyz * 0.5 * (colour.x + sqrt(square(colour.x) + 4.0));
  return vec4(ycocg.x + vec3(ycocg.y - ycocg.z, ycocg.z, -ycocg.y - ycocg.z), colour.a);
}

// The samples under the workgroup's pixels, and one more all round. In upscaling, rounding may add another.
const int tile_margin = upscales ? 3 : 2;
const ivec2 tile_size = ivec2(int(pixel_group_width) + tile_margin, int(pixel_group_height) + tile_margin);
const float background_depth = 1e30;
shared vec4 tile_colours[tile_size.y * tile_size.x];
shared float tile_depths[tile_size.y * tile_size.x];

void load_tile(ivec2 corner) {
  const int threads = int(pixel_group_width * pixel_group_height);
  [[unroll]] for (int turn = 0; turn < 2; ++turn) {
    int index = turn * threads + int(gl_LocalInvocationIndex);
    if (index >= tile_size.x * tile_size.y) break;
    ivec2 source = clamp_inside(corner + ivec2(index % tile_size.x, index / tile_size.x), pass.camera.size);
    float depth = fetch(pass.depth, source).x;
    tile_colours[index] = compressed(fetch(pass.colour, source));
    tile_depths[index] = depth > 0.0 ? depth : background_depth;
  }
  barrier();
}

// Of the 3 x 3 samples round a pixel.
struct Depths {
  float nearest;
  float farthest;
  ivec2 towards_nearest;
};

Depths survey_depths(int middle) {
  Depths depths = Depths(tile_depths[middle], tile_depths[middle], ivec2(0));
  [[unroll]] for (int i = 0; i < 9; ++i) {
    ivec2 offset = ivec2(i % 3, i / 3) - 1;
    float depth = tile_depths[middle + offset.y * tile_size.x + offset.x];
    if (depth < depths.nearest) depths.towards_nearest = offset;
    depths.nearest = min(depths.nearest, depth);
    depths.farthest = max(depths.farthest, depth);
  }
  return depths;
}

struct Neighbourhood {
  vec4 colour;
  float weight;
  vec4 low;
  vec4 high;
};

// `offset` is from the output pixel's centre to the middle sample, in drawn pixels.
Neighbourhood survey(int middle, vec2 offset, float pixels_per_sample) {
  vec2 falloffs[3];
  [[unroll]] for (int i = 0; i < 3; ++i) {
    vec2 distances = (offset + (i - 1)) * pixels_per_sample;
    falloffs[i] = exp(-sharpness * distances * distances);
  }

  Neighbourhood around = Neighbourhood(vec4(0.0), 0.0, vec4(largest_radiance), vec4(-largest_radiance));
  vec3 sum = vec3(0.0);
  vec3 squares = vec3(0.0);
  [[unroll]] for (int i = 0; i < 9; ++i) {
    vec4 colour = tile_colours[middle + (i / 3 - 1) * tile_size.x + i % 3 - 1];
    float weight = falloffs[i % 3].x * falloffs[i / 3].y;
    around = Neighbourhood(around.colour + colour * weight, around.weight + weight, min(around.low, colour),
                           max(around.high, colour));
    sum += colour.xyz;
    squares += colour.xyz * colour.xyz;
  }
  around.colour /= around.weight;

  // The box always holds the new colour, or a thin bright line would be clipped away each frame.
  vec3 mean = sum / 9.0;
  vec3 deviation = box_deviations * sqrt(max(squares / 9.0 - mean * mean, 0.0));
  around.low.xyz = max(around.low.xyz, min(mean - deviation, around.colour.xyz));
  around.high.xyz = min(around.high.xyz, max(mean + deviation, around.colour.xyz));
  return around;
}

// That of the nearest surface about, so that an edge's anti-aliased fringe moves with it.
vec2 motion_near(ivec2 middle, Depths depths) {
  if (depths.nearest == background_depth) return motion_of_background(pass.camera, middle);
  return fetch(pass.motion, clamp_inside(middle + depths.towards_nearest, pass.camera.size)).xy;
}

// Whether the last frame saw something else at `uv` than is round the pixel now. At an edge, either side will do.
bool was_hidden(ivec2 middle, Depths depths, vec2 uv) {
  if (!exists(pass.last_depth)) return false;
  float seen = fetch(pass.last_depth, clamp_inside(ivec2(uv * vec2(pass.camera.size)), pass.camera.size)).x;
  if (seen == 0.0) return depths.farthest < background_depth;
  if (depths.nearest == background_depth) return true;
  vec4 position = vec4(position_at(pass.camera, middle, depths.nearest), 1.0);
  float shift = dot(pass.last_depth_from_world, position) - depths.nearest;
  float slack = (pass.is_wary != 0 ? wary_depth_tolerance : depth_tolerance) * depths.nearest + 0.5 * abs(shift);
  return seen < depths.nearest + shift - slack || seen > depths.farthest + shift + slack;
}

vec4 read_history(vec2 position) {
  vec4 sum = catmull_rom(pass.history, pass.size, position);
  float rescale = pass.pre_exposure.scale.at[0] / pass.history_scale.at[0];
  return vec4(limited(sum.rgb * rescale, largest_radiance), sum.a);
}

// 1 on the box's surface.
float distance_from_middle(vec3 colour, Neighbourhood around) {
  vec3 centre = 0.5 * (around.high.xyz + around.low.xyz);
  vec3 reach = 0.5 * (around.high.xyz - around.low.xyz) + 1e-3 * centre.x + 1e-20;
  return max_of(abs(colour - centre) / reach);
}

// `blend` is the new frame's usual share.
vec4 with_history(Neighbourhood around, vec2 was_at, float blend, float pixels_per_sample) {
  vec4 before = compressed(read_history(was_at));
  float outside = max(distance_from_middle(before.xyz, around), 1.0);
  if ((pass.is_wary != 0 && outside > 1.0) || before.a < 0.5 * never_drawn) return around.colour;
  // It is clipped towards the box's centre, which keeps the hue better than a clamp.
  vec3 centre = 0.5 * (around.high.xyz + around.low.xyz);
  before = vec4(centre + (before.xyz - centre) / outside, clamp(before.a, around.low.a, around.high.a));

  // A frame whose samples fall near this pixel counts for more than one whose samples miss it.
  float usual_weight = pi / (sharpness * square(pixels_per_sample));
  return mix(before, around.colour, blend * around.weight / (blend * around.weight + (1.0 - blend) * usual_weight));
}

float blend_at(ivec2 middle, vec2 motion, vec2 last_uv) {
  float blend = max(mix(still_blend, moving_blend, saturate(length(motion) / 4.0)), pass.least_blend);
  if (exists(pass.reactive)) blend = max(blend, reactive_blend * fetch(pass.reactive, middle).x);
  // A quick particle has no past where it is, and leaves none where it was.
  if (exists(pass.marks)) blend = max(blend, fetch(pass.marks, middle).x);
  if (exists(pass.last_marks)) blend = max(blend, filtered(pass.last_marks, last_uv).x);
  return blend;
}

vec2 among_samples(ivec2 pixel, vec2 upscale) {
  return (vec2(pixel) + 0.5) / upscale - pass.camera.jitter;
}

ivec2 sample_under(ivec2 pixel, vec2 upscale) {
  return upscales ? ivec2(floor(among_samples(pixel, upscale))) : pixel;
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (pixel == ivec2(0)) pass.target_scale.at[0] = pass.pre_exposure.scale.at[0];
  // The mask's cells are made of whole workgroups.
  ivec2 first_pixel = ivec2(gl_WorkGroupID.xy * gl_WorkGroupSize.xy);
  if (cell_at(pass.hidden, uv_of(first_pixel, pass.size)) == cell_skipped) {
    if (is_inside(pixel, pass.size)) store(pass.target, pixel, vec4(0.0, 0.0, 0.0, never_drawn));
    return;
  }
  vec2 upscale = upscales ? vec2(pass.size) / vec2(pass.camera.size) : vec2(1.0);
  ivec2 corner = sample_under(first_pixel, upscale) - 1;
  load_tile(corner);
  if (!is_inside(pixel, pass.size)) return;

  ivec2 in_tile = clamp(sample_under(pixel, upscale) - corner, ivec2(1), tile_size - 2);
  int index = in_tile.y * tile_size.x + in_tile.x;
  ivec2 middle = clamp_inside(corner + in_tile, pass.camera.size);
  Depths depths = survey_depths(index);
  vec2 motion = motion_near(middle, depths) * upscale;
  vec2 was_at = vec2(pixel) + 0.5 - motion;
  vec2 last_uv = was_at / vec2(pass.size);
  bool has_history = exists(pass.history) && last_uv == saturate(last_uv) && !was_hidden(middle, depths, last_uv);
  float blend = has_history ? blend_at(middle, motion, last_uv) : 1.0;

  // With little history to fill the gaps between samples, a filter as narrow as an output pixel would show their grid.
  float pixels_per_sample = upscales ? mix(upscale.y, 1.0, smoothstep(moving_blend, 2.0 * moving_blend, blend)) : 1.0;
  vec2 offset = upscales ? vec2(corner + in_tile) + 0.5 - among_samples(pixel, upscale) : pass.camera.jitter;
  Neighbourhood around = survey(index, offset, pixels_per_sample);
  vec4 colour = has_history ? with_history(around, was_at, blend, pixels_per_sample) : around.colour;
  colour = expanded(colour);
  store(pass.target, pixel, vec4(limited(colour.rgb, pass.pre_exposure.largest), colour.a));
}
