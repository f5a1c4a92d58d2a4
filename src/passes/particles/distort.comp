#version 460
// Shifts what is seen through hot air and shock waves.

#include "passes/camera/camera.glsl"
#include "passes/particles/draw.h"

PARAMETERS(Distort);
PIXEL_SHADER;

#include "passes/particles/tile.glsl"

// Of the picture's height.
const float longest_shift = 0.05;

vec2 shift = vec2(0.0);
float nearest = 1e30;

bool wants_more() {
  return true;
}

// In the picture, from the sprite's middle.
vec2 outwards(Sprite sprite, SpriteLook look, Site site) {
  if (!is_decal(look.form)) return normalise_or(vec3(site.pixel - sprite.centre, 0.0), vec3(0.0)).xy;
  vec3 away = normalise_or(vec3(site.position.xz - sprite.centre, 0.0).xzy, vec3(0.0));
  return vec2(dot(away, pass.camera.step_right), dot(away, pass.camera.step_down)) / pass.camera.pixel_size;
}

void add_sprite(Sprite sprite, SpriteLook look, Touch touch, Site site) {
  Paint paint = paint_of(sprite, look, touch);
  shift += mix(outwards(sprite, look, site), paint.swirl, look.noise) * (paint.cover * sprite.shift);
  nearest = min(nearest, is_decal(look.form) ? 0.0 : touch.depth);
}

void main() {
  if (!has_tile(pass.tiles)) return;
  ivec2 pixel = pixel_of_thread();
  walk_tile(site_at(pixel));
  if (!is_inside(pixel, pass.camera.size)) return;

  if (shift != vec2(0.0)) {
    shift /= max(length(shift) / (longest_shift * pass.camera.size.y), 1.0);
    // What stands in front of the sprites is not seen through them.
    if (site_at(ivec2(round(pixel - shift))).depth < nearest) shift = vec2(0.0);
  }
  vec4 value = vec4(shift, 0.0, 1.0);
  if (exists(pass.source)) {
    value = shift == vec2(0.0) ? fetch(pass.source, pixel)
                               : filtered(pass.source, (pixel + 0.5 - shift) / pass.camera.size);
  }
  store(pass.target, pixel, value);
}
