#version 460
// Paints decal particles into the G-buffer, so that they are lit as the surface is.

#include "passes/camera/camera.glsl"
#include "passes/material/facet.glsl"
#include "passes/material/surface.glsl"
#include "passes/particles/draw.h"

PARAMETERS(StainSurfaces);
PIXEL_SHADER;

#include "passes/particles/tile.glsl"

vec4 albedo_and_roughness = vec4(0.0);
vec3 emission = vec3(0.0);
float uncovered = 1.0;

bool wants_more() {
  return uncovered > 0.0;
}

void add_sprite(Sprite sprite, SpriteLook look, Touch touch, Site site) {
  Paint paint = paint_of(sprite, look, touch);
  float hides = paint.cover * (1.0 - look.additive);
  albedo_and_roughness += uncovered * hides * vec4(saturate(paint.tint * sprite.haze), look.roughness);
  emission += uncovered * paint.cover * paint.tint * sprite.colour;
  uncovered *= 1.0 - hides;
}

bool shows_a_creature(ivec2 pixel) {
  uvec2 id_and_z = unpackUint2x32(pass.visibility.at[pixel.y * pass.camera.size.x + pixel.x]);
  if (id_and_z.y == 0) return false;
  return is_of_swarm(id_and_z.x) || has(facet_of(pass.drawn, id_and_z.x).placed, instance_of_character);
}

void main() {
  if (!has_tile(pass.tiles)) return;
  ivec2 pixel = pixel_of_thread();
  walk_tile(site_at(pixel));
  if (!is_inside(pixel, pass.camera.size) || (uncovered == 1.0 && emission == vec3(0.0))) return;
  if (shows_a_creature(pixel)) return;

  Surface surface = unpack_surface(fetch_uint(pass.clean_surface, pixel));
  // It would smear down a wall.
  float level = smoothstep(0.15, 0.45, surface.face_normal.y);
  float kept = mix(1.0, uncovered, level);
  surface.base_colour = surface.base_colour * kept + level * albedo_and_roughness.rgb;
  surface.roughness = surface.roughness * kept + level * albedo_and_roughness.a;
  surface.metallic *= kept;
  emission *= level;
  if (surface.emits) emission += kept * fetch(pass.clean_emission, pixel).rgb;
  surface.emits = surface.emits || emission != vec3(0.0);
  store_uint(pass.surface, pixel, pack_surface(surface));
  if (surface.emits) store(pass.emission, pixel, vec4(limited(emission, pass.pre_exposure.largest), 1.0));
}
