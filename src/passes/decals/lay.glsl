// Lays one decal over a surface.
#ifndef RUSHLIGHT_DECALS_LAY_GLSL
#define RUSHLIGHT_DECALS_LAY_GLSL

#include "graph/images.glsl"
#include "passes/decals/decals.h"
#include "passes/material/bumps.glsl"
#include "passes/material/finish.glsl"

const float decal_reflectance = 0.04;

// The piece of a triangle under a pixel.
struct Spot {
  vec3 position;
  mat2x3 moves;  // How the position changes with a step right, and with a step down.
  vec3 normal;   // Before any normal map.
};

// Where a pixel lies in a decal's picture, and how strongly the decal reaches it.
struct Projected {
  vec2 uv;
  mat2 uv_moves;
  float strength;
};

Projected project_onto(Spot spot, Reads(DecalData) decals, uint index) {
  mat3x4 rows = decals.at[index].rows;
  vec3 local = vec4(spot.position, 1.0) * rows;
  if (!(max_of(abs(local)) < 0.5)) return Projected(vec2(0.0), mat2(0.0), 0.0);

  vec2 angle_fade = decals.at[index].angle_fade;
  float facing = saturate(angle_fade.x * dot(spot.normal, normalize(rows[1].xyz)) + angle_fade.y);
  float nearness = saturate((1.0 - 2.0 * abs(local.y)) * decals.at[index].depth_fade);
  mat2 uv_moves = transpose(mat2x3(rows[0].xyz, rows[2].xyz)) * spot.moves;
  return Projected(local.xz + 0.5, uv_moves, smoothstep(0.0, 1.0, facing) * smoothstep(0.0, 1.0, nearness));
}

// White where there is no map.
vec4 decal_texel(Texture map, Projected at) {
  return exists(map) ? textureGrad(VARYING_SAMPLER(map), at.uv, at.uv_moves[0], at.uv_moves[1]) : vec4(1.0);
}

void lay_relief(inout Surface surface, Reads(DecalData) decals, uint index, Projected at, Spot world, float cover) {
  surface.normal = renormalise_or(mix(surface.normal, world.normal, cover * decals.at[index].flattening), world.normal);
  if (!exists(decals.at[index].normal_map)) return;
  vec4 texel = decal_texel(decals.at[index].normal_map, at);
  vec3 bump = decode_bump(texel.xyz, decals.at[index].normal_scale * cover);
  vec3 tilt = texture_axes(world.normal, world.moves, at.uv_moves) * bump.xy;
  surface.normal = renormalise_or(surface.normal * bump.z + tilt, surface.normal);
  surface.roughness = roughened(surface.roughness, texel.a, decals.at[index].bump_weight * cover * cover);
}

void lay(inout Surface surface, inout Remains remains, inout vec3 emission, Reads(DecalData) decals, uint index,
         Projected at, Spot world) {
  vec2 uv_scale = decals.at[index].uv_scale;
  at.uv = at.uv * uv_scale + decals.at[index].uv_offset;
  at.uv_moves = mat2(at.uv_moves[0] * uv_scale, at.uv_moves[1] * uv_scale);
  vec4 colour = decals.at[index].colour * decal_texel(decals.at[index].colour_map, at);
  float cover = saturate(colour.a * at.strength);
  if (cover == 0.0) return;

  float paint = cover * decals.at[index].colour_weight;
  surface.base_colour = saturate(mix(surface.base_colour, colour.rgb, paint));
  remains.scattering *= 1.0 - paint;  // Blood on skin stays sharp.
  remains.sheen *= 1.0 - paint;
  emission = mix(emission, surface.model == model_unlit ? colour.rgb : vec3(0.0), paint);
  emission += decals.at[index].emission * decal_texel(decals.at[index].emission_map, at).rgb * cover;
  surface.emits = max_of(emission) > 0.0;

  float polish = cover * decals.at[index].finish_weight;
  vec2 mapped = saturate(decal_texel(decals.at[index].metallic_roughness_map, at).gb);
  surface.roughness = mix(surface.roughness, decals.at[index].roughness * mapped.x, polish);
  surface.metallic = mix(surface.metallic, decals.at[index].metallic * mapped.y, polish);
  surface.reflectance = mix(surface.reflectance, vec3(decal_reflectance), polish);
  surface.specular_weight = mix(surface.specular_weight, 1.0, polish);
  remains.clearcoat *= 1.0 - polish;
  lay_relief(surface, decals, index, at, world, cover);
}

#endif
