#ifndef RUSHLIGHT_SWARM_SIZE_GLSL
#define RUSHLIGHT_SWARM_SIZE_GLSL

#include "passes/swarm/animals.glsl"
#include "passes/swarm/draw.h"
#include "passes/visibility/frustum.glsl"

// An animal that is shorter than this many pixels has the last LOD.
const float least_detailed_pixels = 24.0;

float pixels_per_metre_at(RasterView view, vec4 sphere) {
  float at_unit_depth = 0.5 * view.size.y * length(transpose(view.clip_from_world)[1].xyz);
  return view.orthographic != 0 ? at_unit_depth : at_unit_depth / max(distance(sphere.xyz, view.eye), sphere.w);
}

// Of an animal in the view: 0 if it covers no pixel. Each animal's is a little off, so that LODs do not change along a
// line.
uint rank_in(RasterView view, vec4 sphere, float metres, uint index) {
  if (falls_between_pixels(view, sphere, 0)) return 0;
  float doublings =
      log2(metres * pixels_per_metre_at(view, sphere) / least_detailed_pixels) + 0.2 * (golden_sequence(index) - 0.5);
  return uint(clamp(2.0 + doublings * swarm_ranks_per_doubling, 1.0, swarm_rank_count - 1));
}

// With no caps.
uint least_rank_of(uint lod) {
  return lod == swarm_lod_count - 1 ? 1 : 2 + (swarm_lod_count - 2 - lod) * swarm_ranks_per_lod;
}

#endif
