// The alpha of a masked or blended triangle at a pixel.
#ifndef RUSHLIGHT_VISIBILITY_CUTOUT_GLSL
#define RUSHLIGHT_VISIBILITY_CUTOUT_GLSL

#include "graph/images.glsl"
#include "passes/geometry/attributes.glsl"
#include "passes/visibility/cluster.glsl"
#include "passes/visibility/raster.glsl"

// All that a masked or blended triangle's alpha depends on.
struct Cutout {
  ScreenTriangle screen;
  vec2 view_centre;
  mat3x2 uvs;
  vec3 alphas;
  Texture image;
  float texel_count;
  float cutoff;  // Negative if it is blended.
  // Set for glass. In a shadow map it is set for clear glass only, whose `alphas` and `image` then hold its clarity.
  uint glass;
  float shell;  // Above 0 for fur, whose alpha scales its strands.
  mat3 fur_roots;
};

// A shadow map has no half shadows, so glass casts one where it stops more light than it passes.
const float least_clarity = 0.5;

float clarity_of(Reads(MaterialData) material) {
  bool metal_varies = (material.at[0].used_slots & 1 << slot_metallic_roughness) != 0;
  float metallic = metal_varies ? 0.0 : material.at[0].metallic;
  return material.at[0].transmission * (1.0 - metallic) * max_of(material.at[0].base_colour.rgb);
}

Cutout cutout_of(Canvas canvas, uint id) {
  Cluster cluster = canvas.clusters.at[cluster_in(id)];
  Placed placed = place(canvas.scene, cluster.instance);
  RasterView view = canvas.views.at[view_of(cluster)];
  uvec3 vertices = vertices_of(placed.geometry, cluster, triangle_in(id));
  Reads(MaterialData) material = placed.instance.material;
  bool glass = has(placed, instance_glass) && (!depth_only || clarity_of(material) > least_clarity);
  MaterialTexture use = material.at[0].textures[depth_only && glass ? slot_transmission : slot_base_colour];

  Cutout cutout;
  cutout.screen = screen_triangle(placed, vertices, view.clip_from_world, vec2(view.size));
  cutout.view_centre = vec2(view.origin) + 0.5 * vec2(view.size);
  cutout.uvs = corner_uvs(placed.geometry, vertices, use.uv_set);
  [[unroll]] for (int i = 0; i < 3; ++i)
    cutout.uvs[i] = use.texture_from_uv * vec3(cutout.uvs[i], 1.0);
  cutout.alphas = vec3(material.at[0].base_colour.a);
  if (is_bound(placed.geometry.colours)) cutout.alphas *= transpose(corner_colours(placed.geometry, vertices))[3];
  if (depth_only && glass) cutout.alphas = vec3(clarity_of(material));
  cutout.glass = uint(glass);
  cutout.image = use.image;
  cutout.texel_count = 0.0;
  if (exists(cutout.image)) {
    vec2 size = vec2(textureSize(float_textures[nonuniformEXT(slot_of(cutout.image))], 0));
    cutout.texel_count = size.x * size.y;
  }
  cutout.cutoff = has(placed, instance_blended) ? -1.0 : material.at[0].alpha_cutoff;
  cutout.shell = placed.shell;
  cutout.fur_roots = is_shell(placed) ? fur_roots(placed, vertices) : mat3(0.0);
  return cutout;
}

Weights weights_at(Cutout cutout, ivec2 pixel) {
  return weights_at(cutout.screen, vec2(pixel) + 0.5 - cutout.view_centre);
}

bool is_between_strands(Cutout cutout, Weights weights, float alpha) {
  if ((vertex_features & vertex_fur) == 0 || cutout.shell == 0.0) return false;
  return alpha * strand_at(cutout.fur_roots * weights.here).reach < cutout.shell;
}

float alpha_at(Cutout cutout, Weights weights) {
  float alpha = dot(cutout.alphas, weights.here);
  if (!exists(cutout.image)) return alpha;
  // The mip whose texel has the pixel's area: sharper than one chosen by length, and cheaper than anisotropy.
  float uv_area = abs(determinant(mat2(cutout.uvs * weights.per_x, cutout.uvs * weights.per_y)));
  float mip = 0.5 * log2(max(uv_area * cutout.texel_count, 1e-6));
  vec4 texel = textureLod(VARYING_SAMPLER(cutout.image), cutout.uvs * weights.here, mip);
  return alpha * (depth_only && cutout.glass != 0 ? texel.r : texel.a);
}

#endif
