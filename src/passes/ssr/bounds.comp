#version 460
// Builds several levels of the pyramid of depths that lets rays skip empty space, one tile a workgroup.

#include "graph/images.glsl"
#include "passes/ssr/bounds.glsl"

PARAMETERS(SsrBounds);
layout(local_size_x = ssr_tile_side / 2, local_size_y = ssr_tile_side / 2) in;

// The depth buffer does not say how thick things are. They get this part of the picture's height, or these pixels.
const float thickness_in_heights = 0.015;
const float least_thickness = 10.0;

shared vec2 tile[ssr_tile_side / 2][ssr_tile_side / 2];

vec2 merged(vec2 a, vec2 b) {
  return vec2(max(a.x, b.x), min(a.y, b.y));
}

vec2 slab_at(ivec2 texel) {
  float depth = fetch(pass.source, 2 * texel).x;
  if (depth == 0.0) return empty_bounds;
  float pixels = max(thickness_in_heights * pass.camera.size.y, least_thickness);
  float thickness = pixels * pass.camera.pixel_size * spread_at(pass.camera, depth);
  return vec2(nearness_of(pass.camera, depth), nearness_of(pass.camera, depth + thickness));
}

void store_bounds(ivec2 cell, uint level, vec2 bounds) {
  store(pass.target, place_in_pyramid(cell, level, pass.base_size), bounds.xyxy);
}

vec2 load_bounds(ivec2 cell) {
  if (!is_inside(cell, pass.size)) return empty_bounds;
  if (pass.first_level > 0) return fetch(pass.source, place_in_pyramid(cell, pass.first_level, pass.base_size)).xy;
  vec2 slab = slab_at(cell);
  store_bounds(cell, 0, slab);
  return slab;
}

void main() {
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  uvec2 thread = gl_LocalInvocationID.xy;
  vec2 bounds = empty_bounds;
  [[unroll]] for (int i = 0; i < 4; ++i) { bounds = merged(bounds, load_bounds(2 * cell + ivec2(i % 2, i / 2))); }
  store_bounds(cell, pass.first_level + 1, bounds);
  tile[thread.y][thread.x] = bounds;

  [[unroll]] for (uint shift = 1; shift < ssr_tile_levels; ++shift) {
    barrier();
    if (thread % (1 << shift) != uvec2(0)) continue;
    uvec2 other = thread + (1 << (shift - 1));
    bounds = merged(merged(bounds, tile[thread.y][other.x]), merged(tile[other.y][thread.x], tile[other.y][other.x]));
    store_bounds(cell >> shift, pass.first_level + 1 + shift, bounds);
    tile[thread.y][thread.x] = bounds;
  }
}
