// A glTF material at one pixel of one triangle.
#ifndef RUSHLIGHT_MATERIAL_EVALUATE_GLSL
#define RUSHLIGHT_MATERIAL_EVALUATE_GLSL

#include "graph/images.glsl"
#include "passes/camera/camera.glsl"
#include "passes/geometry/attributes.glsl"
#include "passes/material/bumps.glsl"
#include "passes/material/facet.glsl"
#include "passes/material/surface.glsl"

// Where a pixel's ray meets a triangle.
struct Hit {
  Placed placed;
  uvec3 vertices;
  Weights weights;
  vec3 position;
  mat3x2 first_uvs;  // Most textures use this set, so it is fetched once.
  bool simplified;
  bool may_be_remapped;  // Where it is known not to be, the code for that drops out.
};

Hit hit_on(Facet facet, mat4 clip_from_world, CameraData camera, ivec2 pixel) {
  Hit hit;
  hit.placed = facet.placed;
  hit.vertices = facet.vertices;
  vec2 size = vec2(camera.size);
  mat3 corners = corners_now(hit.placed, hit.vertices);
  ScreenTriangle triangle = screen_triangle(hit.placed, hit.vertices, corners, clip_from_world, size);
  hit.weights = weights_at(triangle, vec2(pixel) + 0.5 - 0.5 * size);
  hit.weights.per_x *= camera.detail_size;
  hit.weights.per_y *= camera.detail_size;
  hit.position = corners * hit.weights.here;
  hit.first_uvs = corner_uvs(hit.placed.geometry, hit.vertices, 0);
  hit.simplified = facet.lod > 0;
  hit.may_be_remapped = true;
  return hit;
}

Hit hit_at(DrawnScene drawn, CameraData camera, ivec2 pixel, uint id) {
  return hit_on(facet_of(drawn, id), drawn.clip_from_world, camera, pixel);
}

// From where the point is to where it was in the view's last frame.
vec3 step_back(Hit hit) {
  if (!was_elsewhere(hit.placed)) return vec3(0.0);
  return corners_before(hit.placed, hit.vertices) * hit.weights.here - hit.position;
}

bool uses(Hit hit, uint slot) {
  return (hit.placed.instance.material.at[0].used_slots & 1 << slot) != 0;
}

// White where the slot has no texture.
vec4 texel(Hit hit, uint slot) {
  if (!uses(hit, slot)) return vec4(1.0);
  MaterialTexture use = hit.placed.instance.material.at[0].textures[slot];
  mat3x2 uvs = hit.first_uvs;
  if (hit.may_be_remapped && use.uv_set != 0) uvs = corner_uvs(hit.placed.geometry, hit.vertices, use.uv_set);
  vec2 uv = use.texture_from_uv * vec3(uvs * hit.weights.here, 1.0);
  mat2 stretch = mat2(use.texture_from_uv);
  vec2 per_x = stretch * (uvs * hit.weights.per_x);
  vec2 per_y = stretch * (uvs * hit.weights.per_y);
  return textureGrad(VARYING_SAMPLER(use.image), uv, per_x, per_y);
}

// From the first corner to the other two, in the mesh's space.
mat2x3 edges_of(Hit hit) {
  Reads(Vertex) vertices = hit.placed.geometry.vertices;
  vec3 first = vertices.at[hit.vertices.x].position;
  return mat2x3(vertices.at[hit.vertices.y].position - first, vertices.at[hit.vertices.z].position - first);
}

// For a map that the mesh has no tangents for.
mat2x3 derived_tangents(Hit hit, vec3 normal, uint slot) {
  MaterialTexture use = hit.placed.instance.material.at[0].textures[slot];
  mat3x2 uvs = corner_uvs(hit.placed.geometry, hit.vertices, use.uv_set);
  mat2 uv_edges = mat2(use.texture_from_uv) * mat2(uvs[1] - uvs[0], uvs[2] - uvs[0]);
  return texture_axes(normal, axes_of(hit.placed) * edges_of(hit), uv_edges);
}

mat2x3 tangents_of(Hit hit, vec3 normal, uint slot) {
  if (hit.may_be_remapped && has(hit.placed, instance_ignores_tangents | instance_baked))
    return derived_tangents(hit, normal, slot);
  if (!is_bound(hit.placed.geometry.tangents)) return mat2x3(0.0);
  vec3 tangent = vec3(0.0);
  uint word;
  [[unroll]] for (int i = 0; i < 3; ++i) {
    word = hit.placed.geometry.tangents.at[hit.vertices[i]];
    tangent += unpack_direction(word, 15) * hit.weights.here[i];
  }
  tangent = axes_of(hit.placed) * tangent;
  tangent = normalise_or(tangent - normal * dot(normal, tangent), vec3(0.0));
  bool flipped = (word >> 31 != 0) != has(hit.placed, instance_mirrored);
  return mat2x3(tangent, cross(normal, tangent) * (flipped ? -1.0 : 1.0));
}

vec3 mapped_normal(Hit hit, vec3 normal, uint slot, vec3 bump) {
  mat2x3 tangents = tangents_of(hit, normal, slot);
  if (tangents[0] == vec3(0.0)) return normal;
  return renormalise_or(tangents * bump.xy + normal * bump.z, normal);
}

struct Normals {
  vec3 shading;
  vec3 face;
};

// `bump` comes from the normal map in `slot`, if there is one.
Normals normals_at(Hit hit, vec3 ray, uint slot, vec3 bump) {
  Reads(Vertex) vertices = hit.placed.geometry.vertices;
  Vertex corners[3] = {vertices.at[hit.vertices.x], vertices.at[hit.vertices.y], vertices.at[hit.vertices.z]};
  mat3 world_from_normal = cofactors(axes_of(hit.placed)) * (has(hit.placed, instance_mirrored) ? -1.0 : 1.0);
  vec3 face = cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
  if (sways(hit.placed)) {
    vec3 point = mat3(corners[0].position, corners[1].position, corners[2].position) * hit.weights.here;
    Bend bend =
        bend_at(hit.placed.instance, hit.placed.origin, hit.placed.air, world_from_mesh(hit.placed, point), 0.0);
    [[unroll]] for (int i = 0; i < 3; ++i)
      world_from_normal[i] = turned_by(bend, world_from_normal[i]);
  }
  face = normalise_or(world_from_normal * face, -ray);
  bool from_behind = dot(face, ray) > 0.0;

  vec3 normal = face;
  if (has(hit.placed, instance_has_normals) || is_furry(hit.placed)) {
    vec3 blend = vec3(0.0);
    [[unroll]] for (int i = 0; i < 3; ++i)
      blend += unpack_direction(corners[i].normal, 16) * hit.weights.here[i];
    normal = normalise_or(world_from_normal * blend, face);
  }
  if (uses(hit, slot)) normal = mapped_normal(hit, normal, slot, bump);
  return Normals(from_behind && has(hit.placed, instance_double_sided) ? -normal : normal, from_behind ? -face : face);
}

// Strands shade one another towards their roots, and no two have quite the same colour.
void darken_fur(inout Surface surface, Hit hit, float fur_share) {
  float openness = mix(1.0, mix(0.4, 1.0, saturate(1.6 * hit.placed.shell / max(fur_share, 0.01))), fur_share);
  if (is_shell(hit.placed))
    openness *= mix(0.75, 1.25, strand_at(fur_roots(hit.placed, hit.vertices) * hit.weights.here).tint);
  surface.base_colour = saturate(surface.base_colour * openness);
  surface.occlusion *= min(openness, 1.0);
}

Surface evaluate_material(Hit hit, vec3 ray, out vec3 emission, out float alpha) {
  Reads(MaterialData) material = hit.placed.instance.material;
  vec4 normal_texel = texel(hit, slot_normal);
  Normals normals = normals_at(hit, ray, slot_normal, decode_bump(normal_texel.xyz, material.at[0].normal_scale));
  Surface surface;
  surface.normal = normals.shading;
  surface.face_normal = normals.face;

  vec4 colour = material.at[0].base_colour * texel(hit, slot_base_colour);
  if (is_bound(hit.placed.geometry.colours))
    colour *= corner_colours(hit.placed.geometry, hit.vertices) * hit.weights.here;
  surface.base_colour = saturate(colour.rgb * hit.placed.tint);
  alpha = saturate(colour.a);

  vec2 finish = texel(hit, slot_metallic_roughness).gb;
  surface.roughness = saturate(material.at[0].roughness * finish.x);
  surface.metallic = saturate(material.at[0].metallic * finish.y);
  surface.occlusion = saturate(mix(1.0, texel(hit, slot_occlusion).r, material.at[0].occlusion_strength));
  surface.specular_weight = material.at[0].specular_weight * texel(hit, slot_specular_weight).a;
  surface.reflectance = saturate(material.at[0].reflectance * texel(hit, slot_specular_colour).rgb);
  if (uses(hit, slot_specular_glossiness)) {
    vec4 specular_glossiness = texel(hit, slot_specular_glossiness);
    surface.reflectance *= specular_glossiness.rgb;
    surface.roughness = 1.0 - (1.0 - surface.roughness) * specular_glossiness.a;
  }
  if (is_furry(hit.placed)) darken_fur(surface, hit, alpha);
  float bump_weight = material.at[0].bump_weight;
  if (bump_weight != 0.0) surface.roughness = roughened(surface.roughness, normal_texel.a, bump_weight);

  // glTF asks that points and lines with no normals be drawn unlit.
  bool is_bare_line = has(hit.placed, instance_is_points | instance_is_lines) && !has(hit.placed, instance_has_normals);
  surface.model = material.at[0].unlit != 0 || is_bare_line ? model_unlit : model_standard;
  emission = material.at[0].emission * texel(hit, slot_emission).rgb;
  if (surface.model == model_unlit) emission += surface.base_colour;
  surface.emits = max_of(emission) > 0.0;
  surface.bloom = material.at[0].bloom;
  surface.simplified = hit.simplified;
  return surface;
}

#endif
