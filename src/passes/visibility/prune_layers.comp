#version 460
// Drops the transparent layers that lie behind their pixel's opaque surface. Which of them were listed at all depends
// on the order of drawing. A layer exactly on that surface, such as a painted sign, stays.

#include "graph/images.glsl"
#include "passes/tiles/tiles.glsl"
#include "passes/visibility/raster.h"

PARAMETERS(PruneLayers);
PIXEL_SHADER;

void main() {
  ivec2 pixel = listed_pixel(pass.tiles);
  if (!is_inside(pixel, pass.size)) return;
  uint index = pixel.y * pass.size.x + pixel.x;
  uint opaque_z = unpackUint2x32(pass.visibility.at[index]).y;
  uint kept = 0;
  uint link = pass.first_layers.at[index];
  for (int i = 0; i < most_layers_in_pixel && link != 0; ++i) {
    Layer layer = pass.layers.at[link - 1];
    if (layer.z >= opaque_z) {
      pass.layers.at[link - 1].next = kept;
      kept = link;
    }
    link = layer.next;
  }
  pass.first_layers.at[index] = kept;
}
