#version 460
// Blends the frame's rays into the full-size history, and paints it. Where the history is young, it leans on a smooth
// enlargement of the rays, so new sky starts soft and sharpens, and never shows blocks.

#include "passes/clouds/draw.glsl"
#include "passes/common/catmull_rom.glsl"

PARAMETERS(ResolveClouds);
PIXEL_SHADER;

// The weight of a ray in the running average of its own pixel.
const float ray_weight = 0.3;
const float ray_variance = 0.25;  // Of its reach into the pixels round it, in pixels squared.

vec4 history_at(vec2 place) {
  return clamp(catmull_rom(pass.previous, pass.canvas.camera.size, place), 0.0, largest_half);
}

// A cubic B-spline in four taps (Sigg and Hadwiger 2005). `place` is in blocks, with the rays at whole numbers.
vec4 enlarged_rays(vec2 place, vec2 blocks) {
  vec2 first = floor(place);
  vec2 past = place - first;
  vec2 short_of = 1.0 - past;
  vec2 second = 2.0 / 3.0 - past * past * (1.0 - 0.5 * past);
  vec2 fourth = past * past * past / 6.0;
  vec2 low_weight = short_of * short_of * short_of / 6.0 + second;
  vec2 low = (first - 0.5 + second / low_weight) / blocks;
  vec2 high = (first + 1.5 + fourth / (1.0 - low_weight)) / blocks;
  vec4 upper = mix(filtered(pass.fresh, vec2(high.x, low.y)), filtered(pass.fresh, low), low_weight.x);
  vec4 lower = mix(filtered(pass.fresh, high), filtered(pass.fresh, vec2(low.x, high.y)), low_weight.x);
  return mix(lower, upper, low_weight.y);
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  uvec2 size = pass.canvas.camera.size;
  if (!is_inside(pixel, size)) return;
  vec3 block = fetch(pass.blocks, pixel / cloud_block).xyz;
  if (block.z == 0.0) return;

  vec2 blocks = vec2((size + cloud_block - 1) / cloud_block);
  vec2 among_rays = vec2(pixel - pass.chosen) / cloud_block;
  vec3 between_blocks = filtered(pass.blocks, (pixel + 0.5) / (blocks * cloud_block)).xyz;
  float age = block.z == 1.0 ? 1.0 : max(between_blocks.z, 1.0);
  float maturity = smoothstep(4.0, 0.6 * settled_age, age);

  // A block with no history may have any motion, so its neighbours take none of it.
  bool agrees = distance(between_blocks.xy, block.xy) < 1.0;
  vec4 clouds = age > 1.0 ? history_at(pixel + 0.5 - (agrees ? between_blocks.xy : block.xy)) : vec4(0.0);
  if (maturity < 1.0) clouds = mix(clouds, enlarged_rays(among_rays, blocks), (1.0 - maturity) / age);

  vec2 nearest_ray = clamp(round(among_rays), vec2(0.0), blocks - 1.0);
  vec2 offset = (among_rays - nearest_ray) * cloud_block;
  float variance = ray_variance * mix(4.0, 1.0, age / settled_age);
  float weight = maturity * ray_weight * exp(-dot(offset, offset) / (2.0 * variance));
  clouds = mix(clouds, fetch(pass.fresh, ivec2(nearest_ray)), weight);
  clouds.a = min(clouds.a, 1.0);

  store(pass.pixels, pixel, clouds);
  if (!shows_sky(pass.canvas, pixel)) return;
  paint_clouds(pass.canvas, pixel, clouds, pass.atmosphere, pass.image, pass.discs, pass.unit);
}
