#version 460
// Fits the slices to the depths in view, and counts those of each column that are not behind a surface.

#include "passes/fog/fog.glsl"
#include "passes/fog/froxels.h"

PARAMETERS(FitFogSlices);
PIXEL_SHADER;

// The ends move in steps, so that a small move of the camera leaves the slices as they are.
const float steps_per_octave = 4.0;
const float most_octaves = 13.0;

FogSlices fitted_slices() {
  float nearest = max(uintBitsToFloat(~pass.depths.at[nearest_of_view]), 1e-12);
  float farthest = max(uintBitsToFloat(pass.depths.at[farthest_of_view]), 1e-12);
  float end = ceil(log2(farthest) * steps_per_octave) / steps_per_octave;
  // Fog is often thickest just in front of the nearest surface.
  float start = floor(log2(0.8 * nearest) * steps_per_octave) / steps_per_octave;
  start = clamp(start, end - most_octaves, end - 2.0);
  return FogSlices(exp2(start), exp2(end), (fog_sky_slice - fog_front_slices) / (end - start), exp2(-start));
}

void main() {
  ivec2 column = ivec2(gl_GlobalInvocationID.xy);
  uvec2 counts = pass.columns.counts;
  if (!is_inside(column, counts)) return;
  FogSlices slices = fitted_slices();
  if (column == ivec2(0)) pass.slices.at[0] = slices;

  // Filtering reads the neighbouring columns, and the next slice.
  uint farthest = 0;
  for (int i = 0; i < 9; ++i) {
    ivec2 neighbour = clamp_inside(column + ivec2(i % 3, i / 3) - 1, counts);
    farthest = max(farthest, pass.depths.at[farthest_of_columns + neighbour.y * counts.x + neighbour.x]);
  }
  uint seen = farthest == 0 ? 0 : uint(slice_at(slices, uintBitsToFloat(farthest)) + 1.5);
  pass.seen_slices.at[column.y * counts.x + column.x] = min(seen, fog_sky_slice);
}
