#version 460
// Sums each column's froxels from the camera outwards. A froxel dims its own light too, which keeps energy at any
// density (Hillaire 2015, "Physically Based and Unified Volumetric Rendering in Frostbite").

#include "graph/volumes.glsl"
#include "passes/fog/froxels.h"

PARAMETERS(AccumulateFroxels);
PIXEL_SHADER;

// There are few columns, so each reads several slices at once to keep the memory busy.
const int slices_at_once = 8;

// `sum` is in-scattering and opacity. `froxel` is light for each unit of opacity, and optical depth.
void add_behind(inout vec4 sum, vec4 froxel) {
  sum += vec4(froxel.rgb, 1.0) * ((1.0 - sum.a) * (1.0 - exp(-froxel.a)));
}

void main() {
  ivec2 column = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(column, pass.counts)) return;
  vec4 haze = vec4(0.0);
  vec4 whole = vec4(0.0);
  for (int first = 0; first < fog_slices; first += slices_at_once) {
    vec4 glows[slices_at_once];
    vec4 beams[slices_at_once];
    [[unroll]] for (int i = 0; i < slices_at_once; ++i) {
      glows[i] = fetch(pass.glow, ivec3(column, first + i));
      beams[i] = exists(pass.whole) ? fetch(pass.beams, ivec3(column, first + i)) : vec4(0.0);
    }
    [[unroll]] for (int i = 0; i < slices_at_once; ++i) {
      add_behind(haze, glows[i]);
      add_behind(whole, glows[i] + beams[i]);
      store(pass.haze, ivec3(column, first + i), vec4(min(haze.rgb, pass.largest), haze.a));
      if (exists(pass.whole)) store(pass.whole, ivec3(column, first + i), vec4(min(whole.rgb, pass.largest), whole.a));
    }
  }
}
