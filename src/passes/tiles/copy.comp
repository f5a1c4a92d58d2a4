#version 460
// Copies the tiles that a pass has changed back into the picture, which it had to leave alone while it read it.

#include "graph/images.glsl"
#include "passes/tiles/tiles.glsl"

PARAMETERS(CopyTiles);
PIXEL_SHADER;

void main() {
  ivec2 pixel = listed_pixel(pass.tiles);
  if (is_inside(pixel, pass.size)) store(pass.target, pixel, fetch(pass.source, pixel));
}
