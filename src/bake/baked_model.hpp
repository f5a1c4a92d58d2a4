#pragma once

#include <vector>

#include "scene/model.hpp"

namespace rushlight::bake {

/// A workgroup of 64 threads transforms a meshlet's vertices in one step and takes its triangles in two. A triangle's
/// number fits the 7 bits that the visibility buffer has for it.
inline constexpr uint max_meshlet_vertices = 64;
inline constexpr uint max_meshlet_triangles = 128;

struct Meshlet {
  vec3 centre{};  ///< Of the bounding sphere, in mesh space.
  float radius = 0;
  /// Every triangle faces away from an eye for which
  /// dot(centre - eye, cone_axis) >= cone_cutoff * length(centre - eye) + radius. A cutoff of 1 never holds.
  vec3 cone_axis{};
  float cone_cutoff = 1;
  uint first_vertex = 0;  ///< Into `BakedPrimitive::meshlet_vertices`.
  uint vertex_count = 0;
  uint first_triangle = 0;  ///< Into `BakedPrimitive::meshlet_triangles`.
  uint triangle_count = 0;
};

struct Lod {
  uint first_meshlet = 0;
  uint meshlet_count = 0;
  float error = 0;  ///< How far it strays from the full mesh, in mesh units. 0 for the first, and never decreasing.
};

/// A primitive as the GPU draws it: triangles in meshlets, at several levels of detail over one set of vertices.
struct BakedPrimitive {
  /// The attributes, with `indices` emptied. Triangles have normals and tangents if the material has a normal map that
  /// they have coordinates for, and otherwise no tangents.
  ///
  /// A point or a line is four vertices in a row, 4n to 4n + 3, and two triangles, (0, 1, 2) and (2, 1, 3). Vertices 0
  /// and 1 are copies of a line's start and 2 and 3 of its end; a point's four are alike. The GPU spreads them out.
  scene::Primitive vertices{};
  std::vector<Lod> lods{};          ///< Finest first. At least one.
  std::vector<Lod> outline_lods{};  ///< See `outline_levels`.
  std::vector<Meshlet> meshlets{};
  std::vector<uint> meshlet_vertices{};   ///< Indices into the attributes.
  std::vector<uint> meshlet_triangles{};  ///< Three indices into the meshlet's vertices, in bytes 0, 1 and 2.
  Box bounds{};                           ///< Of the positions, in mesh space.
  std::vector<Box> joint_bounds{};        ///< For each joint up to the last one used: the positions that it moves.
  std::vector<Box> morph_bounds{};        ///< For each target: its position offsets, and zero.
  std::vector<vec3> fur_normals{};        ///< Smooth ones, for triangles that have none and are otherwise shaded flat.

  [[nodiscard]] vec3 normal_at(std::size_t vertex) const {
    if (!vertices.normals.empty()) return vertices.normals[vertex];
    return fur_normals.empty() ? vec3(0, 1, 0) : fur_normals[vertex];
  }
};

/// An image as one kind of slot reads it.
struct BakedTexture {
  bool srgb = false;
  bool bumps_in_alpha = false;  ///< See `Treatment`.
  /// Down to 1x1, unless its file stops sooner. Each side is half the last one's, rounded down, at least 1.
  std::vector<scene::Image> mips{};
};

struct BakedModel {
  /// With `meshes` and `images` emptied. Nodes index `BakedModel::meshes`; a `TextureUse::image` indexes `textures`.
  /// A normal-mapped material's roughness factor has moved into its texture: see `bake_roughness`.
  scene::Model model{};
  std::vector<std::vector<BakedPrimitive>> meshes{};
  std::vector<BakedTexture> textures{};
  /// As they were before baking, for the changes that objects make to them. Their images are gone.
  std::vector<scene::Material> source_materials{};
};

/// Uses every core. The result depends on the input alone.
BakedModel bake_model(scene::Model model);

}  // namespace rushlight::bake
