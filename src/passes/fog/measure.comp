#version 460
// Finds the farthest depth in each column of froxels, a workgroup each, and the range of depths in the whole view.

#include "graph/images.glsl"
#include "passes/fog/froxels.h"

PARAMETERS(MeasureFogDepths);
layout(local_size_x = threads_per_fog_column) in;

// Most values change nothing, and a read is far cheaper than an atomic that every workgroup wants.
void raise(uint place, uint bits) {
  if (bits > pass.depths.at[place]) atomicMax(pass.depths.at[place], bits);
}

void main() {
  uint quads_across = pass.columns.pixels / 2;
  float nearest = largest_radiance;
  float farthest = 0.0;
  for (uint quad = gl_LocalInvocationIndex; quad < quads_across * quads_across; quad += threads_per_fog_column) {
    ivec2 pixel = ivec2(gl_WorkGroupID.xy * pass.columns.pixels + 2 * uvec2(quad % quads_across, quad / quads_across));
    if (!is_inside(pixel, pass.size) || cell_at(pass.hidden, uv_of(pixel, pass.size)) == cell_skipped) continue;
    vec4 depths = textureGather(UNIFORM_SAMPLER(pass.depth), (vec2(pixel) + 1.0) / vec2(pass.size));
    depths = mix(min(depths, pass.depth_limit), vec4(pass.sky_depth), equal(depths, vec4(0.0)));
    nearest = min(nearest, min(min(depths.x, depths.y), min(depths.z, depths.w)));
    farthest = max(farthest, max(max(depths.x, depths.y), max(depths.z, depths.w)));
  }

  nearest = subgroupMin(nearest);
  farthest = subgroupMax(farthest);
  if (!subgroupElect()) return;
  raise(nearest_of_view, ~floatBitsToUint(nearest));
  raise(farthest_of_view, floatBitsToUint(farthest));
  raise(farthest_of_columns + gl_WorkGroupID.y * pass.columns.counts.x + gl_WorkGroupID.x, floatBitsToUint(farthest));
}
