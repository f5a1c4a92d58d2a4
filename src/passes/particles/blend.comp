#version 460
// Blends a layer's sprites front to back, and lays them over the picture.

#include "passes/camera/camera.glsl"
#include "passes/particles/draw.h"

PARAMETERS(BlendSprites);
PIXEL_SHADER;

#include "passes/particles/tile.glsl"

layout(constant_id = 1) const uint blended_part = blend_all;

const float least_transmittance = 1e-3;

vec3 colour = vec3(0.0);
float transmittance = 1.0;
float hurry = 0.0;
bool is_wanted;
float layer_depth = 0.0;

bool wants_more() {
  return is_wanted && transmittance > least_transmittance;
}

void add_sprite(Sprite sprite, SpriteLook look, Touch touch, Site site) {
  if (blended_part != blend_all && (touch.depth < layer_depth) != (blended_part == blend_before_layers)) return;
  Paint paint = paint_of(sprite, look, touch);
  // The noise's lumps, and the sprite as a whole, are brighter on the side of the light.
  if (sprites_have(sprites_lit)) {
    paint.tint *= max(1.0 + 0.6 * dot(unpackHalf2x16(sprite.slant), touch.mask_place + paint.swirl), 0.0);
  }
  float hides = paint.cover * (1.0 - look.additive);
  colour += transmittance * (paint.cover * paint.tint * sprite.colour + hides * sprite.haze);
  hurry = max(hurry, sprite.hurry);
  transmittance *= 1.0 - hides;
}

// 0 if the pixel has no transparent surface in front of its opaque one.
float nearest_layer(ivec2 pixel, Site site) {
  uint link = pass.first_layers.at[pixel.y * pass.camera.size.x + pixel.x];
  uint z = 0;
  for (int i = 0; i < most_layers_in_pixel && link != 0; ++i) {
    Layer layer = pass.layers.at[link - 1];
    z = max(z, layer.z);
    link = layer.next;
  }
  float depth = depth_from_z(pass.camera, uintBitsToFloat(z));
  return z != 0 && depth < site.depth ? depth : 0.0;
}

// How little TAA may keep of this pixel's past: the more the sprites change it, and the faster they are.
float mark_of(vec3 before, vec3 after) {
  return hurry * saturate(12.0 * max_of(abs(after - before)) / max(max_of(max(before, after)), 1e-30));
}

void main() {
  if (!has_tile(pass.tiles)) return;
  ivec2 pixel = pixel_of_thread();
  Site site = site_at(pixel);
  is_wanted =
      is_inside(pixel, pass.camera.size) && cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) != cell_skipped;
  if (blended_part != blend_all && is_wanted) layer_depth = nearest_layer(pixel, site);
  if (blended_part == blend_before_layers && layer_depth == 0.0) is_wanted = false;
  walk_tile(site);
  if (hurry == 0.0) return;

  // The rest is left out, or it would show through where a tile stopped early.
  if (transmittance <= least_transmittance) transmittance = 0.0;
  vec4 behind = fetch(pass.behind, pixel);
  colour = limited(colour + transmittance * behind.rgb, pass.pre_exposure.largest);
  store(pass.colour, pixel, vec4(colour, mix(1.0, behind.a, transmittance)));
  if (!exists(pass.marks)) return;
  float mark = mark_of(behind.rgb, colour);
  if (mark > fetch(pass.marked, pixel).x) store(pass.marks, pixel, vec4(mark));
}
