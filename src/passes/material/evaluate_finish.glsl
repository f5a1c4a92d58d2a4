// A material's clearcoat, sheen, transmission and shading model at one pixel of one triangle.
#ifndef RUSHLIGHT_MATERIAL_EVALUATE_FINISH_GLSL
#define RUSHLIGHT_MATERIAL_EVALUATE_FINISH_GLSL

#include "passes/material/evaluate.glsl"
#include "passes/material/finish.glsl"

// The way that `along`, a direction in the first set of texture coordinates, runs on the surface. A mesh with no
// coordinates is combed downwards.
vec3 strand_direction(Hit hit, vec3 normal, vec2 along) {
  mat2 uv_edges = mat2(hit.first_uvs[1] - hit.first_uvs[0], hit.first_uvs[2] - hit.first_uvs[0]);
  vec3 strand = normalise_or(axes_of(hit.placed) * (edges_of(hit) * (inverse(uv_edges) * along)), vec3(0.0, -1.0, 0.0));
  return renormalise_or(strand - normal * dot(normal, strand), vec3(1.0, 0.0, 0.0));
}

// Also sets the surface's shading model, and dims the emission that lies under a clearcoat.
Finish evaluate_finish(Hit hit, vec3 ray, inout Surface surface, inout vec3 emission) {
  Finish finish = no_finish;
  if (material_features == 0 || surface.model == model_unlit) return finish;
  Reads(MaterialData) material = hit.placed.instance.material;
  uint used = material_features & material.at[0].features;
  if (used == 0) return finish;

  if (compiled(feature_clearcoat) && (used & feature_clearcoat) != 0) {
    surface.model = model_layered;
    finish.clearcoat = saturate(material.at[0].clearcoat * texel(hit, slot_clearcoat).r);
    finish.clearcoat_roughness = saturate(material.at[0].clearcoat_roughness * texel(hit, slot_clearcoat_roughness).g);
    vec4 normal_texel = texel(hit, slot_clearcoat_normal);
    float bump_weight = material.at[0].clearcoat_bump_weight;
    if (bump_weight != 0.0)
      finish.clearcoat_roughness = roughened(finish.clearcoat_roughness, normal_texel.a, bump_weight);
    vec3 bump = decode_bump(normal_texel.xyz, material.at[0].clearcoat_normal_scale);
    finish.clearcoat_normal = normals_at(hit, ray, slot_clearcoat_normal, bump).shading;
    emission *= 1.0 - clearcoat_reflectance(finish, -ray);
  }
  if (compiled(feature_sheen) && (used & feature_sheen) != 0) {
    surface.model = model_layered;
    finish.sheen_colour = saturate(material.at[0].sheen_colour * texel(hit, slot_sheen_colour).rgb);
    finish.sheen_roughness = saturate(material.at[0].sheen_roughness * texel(hit, slot_sheen_roughness).a);
  }
  if (compiled(feature_glass) && (used & feature_glass) != 0) {
    surface.model = model_layered;
    finish.transmission = saturate(material.at[0].transmission * texel(hit, slot_transmission).r);
  }

  finish.share = material.at[0].share;
  if (compiled(feature_skin) && (used & feature_skin) != 0) {
    finish.share *= texel(hit, slot_subsurface).r;
    finish.scatter_distance = material.at[0].scatter_distance;
    if (finish.share > 0.5 / 255.0) surface.model = model_skin;
  }
  if (compiled(feature_hair) && (used & feature_hair) != 0) {
    surface.model = model_hair;
    finish.strand = strand_direction(hit, surface.normal, material.at[0].strand_in_uv);
    finish.cuticle_tilt = material.at[0].cuticle_tilt;
  }
  if (compiled(feature_foliage) && (used & feature_foliage) != 0) surface.model = model_foliage;
  return finish;
}

#endif
