// Lays decals over a surface before it enters the G-buffer. The triangle is still at hand there, so texture derivatives
// are exact, also where neighbouring pixels lie at other depths.
#ifndef RUSHLIGHT_DECALS_APPLY_GLSL
#define RUSHLIGHT_DECALS_APPLY_GLSL

#include "passes/cells/cells.glsl"
#include "passes/decals/decals.h"
#include "passes/material/bumps.glsl"
#include "passes/material/evaluate.glsl"
#include "passes/material/finish.glsl"

const float decal_reflectance = 0.04;

// The piece of a triangle under a pixel.
struct Spot {
  vec3 position;
  mat2x3 moves;  // How the position changes with a step right, and with a step down.
  vec3 normal;   // Before any normal map.
};

Spot spot_on(Hit hit, Reads(Vertex) vertices, mat3 axes, vec3 origin) {
  mat3 corners;
  vec3 blend = vec3(0.0);
  [[unroll]] for (int i = 0; i < 3; ++i) {
    Vertex vertex = vertices.at[hit.vertices[i]];
    corners[i] = vertex.position;
    blend += unpack_direction(vertex.normal, 16) * hit.weights.here[i];
  }
  // Edges keep their precision far from the mesh's origin, where corners lose it.
  mat2x3 edges = mat2x3(corners[1] - corners[0], corners[2] - corners[0]);
  if (!has(hit.placed, instance_has_normals)) blend = cross(edges[0], edges[1]);
  vec3 normal = normalise_or(cofactors(axes) * blend * sign(determinant(axes)), vec3(0.0, 1.0, 0.0));
  return Spot(axes * (corners[0] + edges * hit.weights.here.yz) + origin,
              axes * edges * mat2(hit.weights.per_x.yz, hit.weights.per_y.yz), normal);
}

Spot spot_in_world(Hit hit, Surface surface) {
  Spot spot = spot_on(hit, hit.placed.geometry.vertices, axes_of(hit.placed), hit.placed.origin);
  if (dot(spot.normal, surface.face_normal) < 0.0) spot.normal = -spot.normal;
  return spot;
}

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
  surface.normal = normalise_or(mix(surface.normal, world.normal, cover * decals.at[index].flattening), world.normal);
  if (!exists(decals.at[index].normal_map)) return;
  vec4 texel = decal_texel(decals.at[index].normal_map, at);
  vec3 bump = decode_bump(texel.xyz, decals.at[index].normal_scale * cover);
  vec3 tilt = texture_axes(world.normal, world.moves, at.uv_moves) * bump.xy;
  surface.normal = normalise_or(surface.normal * bump.z + tilt, surface.normal);
  surface.roughness = roughened(surface.roughness, texel.a, decals.at[index].bump_weight * cover * cover);
}

void lay(inout Surface surface, inout Finish finish, inout vec3 emission, Reads(DecalData) decals, uint index,
         Projected at, Spot world) {
  vec2 uv_scale = decals.at[index].uv_scale;
  at.uv = at.uv * uv_scale + decals.at[index].uv_offset;
  at.uv_moves = mat2(at.uv_moves[0] * uv_scale, at.uv_moves[1] * uv_scale);
  vec4 colour = decals.at[index].colour * decal_texel(decals.at[index].colour_map, at);
  float cover = saturate(colour.a * at.strength);
  if (cover == 0.0) return;

  float paint = cover * decals.at[index].colour_weight;
  surface.base_colour = saturate(mix(surface.base_colour, colour.rgb, paint));
  finish.share *= 1.0 - paint;  // Blood on skin stays sharp.
  finish.sheen_colour *= 1.0 - paint;
  emission = mix(emission, surface.model == model_unlit ? colour.rgb : vec3(0.0), paint);
  emission += decals.at[index].emission * decal_texel(decals.at[index].emission_map, at).rgb * cover;
  surface.emits = max_of(emission) > 0.0;

  float polish = cover * decals.at[index].finish_weight;
  vec2 mapped = saturate(decal_texel(decals.at[index].metallic_roughness_map, at).gb);
  surface.roughness = mix(surface.roughness, decals.at[index].roughness * mapped.x, polish);
  surface.metallic = mix(surface.metallic, decals.at[index].metallic * mapped.y, polish);
  surface.reflectance = mix(surface.reflectance, vec3(decal_reflectance), polish);
  surface.specular_weight = mix(surface.specular_weight, 1.0, polish);
  finish.clearcoat *= 1.0 - polish;
  lay_relief(surface, decals, index, at, world, cover);
}

// Or where it would be, if the object has none.
uint first_decal_on(DecalLists lists, uint object_id) {
  uint first = 0;
  for (uint count = lists.on_object_count; count > 0; count /= 2) {
    if (lists.on_objects.at[first + count / 2].object_id < object_id) {
      first += count / 2 + 1;
      --count;
    }
  }
  return first;
}

void lay_object_decals(inout Surface surface, inout Finish finish, inout vec3 emission, DecalLists lists, Hit hit) {
  if (hit.placed.instance.rest_part == 0) return;
  RestPart part = lists.rest_parts.at[hit.placed.instance.rest_part - 1];
  Spot at_rest = spot_on(hit, part.vertices, transpose(mat3(part.rows)), last_column(part.rows));
  Spot world = spot_in_world(hit, surface);

  uint object_id = hit.placed.instance.object_id;
  // The item of zeros after the last decal ends the loop.
  for (uint index = first_decal_on(lists, object_id); lists.on_objects.at[index].object_id == object_id; ++index) {
    Projected at = project_onto(at_rest, lists.on_objects, index);
    if (lists.on_objects.at[index].wraps != 0) {
      at = Projected(hit.first_uvs * hit.weights.here, hit.first_uvs * mat2x3(hit.weights.per_x, hit.weights.per_y),
                     1.0);
    }
    if (at.strength > 0.0) lay(surface, finish, emission, lists.on_objects, index, at, world);
  }
}

void lay_scene_decals(inout Surface surface, inout Finish finish, inout vec3 emission, DecalLists lists, Hit hit,
                      ivec2 pixel, float depth) {
  uint first_word = cell_of(lists.grid, pixel, depth) * lists.grid.words_per_cell;
  uint any_bits = 0;
  for (uint word = 0; word < lists.grid.words_per_cell; ++word) any_bits |= lists.cells.at[first_word + word];
  if (any_bits == 0) return;

  Spot world = spot_in_world(hit, surface);
  uint groups = hit.placed.instance.flags >> instance_decal_groups_shift;
  for (uint word = 0; word < lists.grid.words_per_cell; ++word) {
    for (uint bits = lists.cells.at[first_word + word]; bits != 0; bits &= bits - 1) {
      uint index = 32 * word + lowest_bit(bits);
      if ((lists.in_scene.at[index].receivers & groups) == 0) continue;
      Projected at = project_onto(world, lists.in_scene, index);
      if (at.strength > 0.0) lay(surface, finish, emission, lists.in_scene, index, at, world);
    }
  }
}

#endif
