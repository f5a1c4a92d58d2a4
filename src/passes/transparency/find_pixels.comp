#version 460
// Lists the pixels that have layers. Blending needs so many registers that even its idle threads are slow to get
// through.

#include "graph/images.glsl"
#include "graph/lists.glsl"
#include "passes/camera/camera.glsl"
#include "passes/transparency/transparency.h"

PARAMETERS(FindLayeredPixels);
PIXEL_SHADER;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.size)) return;
  store(pass.reactive, pixel, vec4(0.0));
  if (pass.first_layers.at[pixel.y * pass.size.x + pixel.x] == 0) return;
  if (cell_at(pass.hidden, uv_of(pixel, pass.size)) == cell_skipped) return;
  pass.pixels.items.at[reserve_together(pass.pixels.header, 1)] = uint(pixel.x | pixel.y << 16);
}
