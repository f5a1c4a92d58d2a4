#pragma once

#include <vector>

#include "bake/baked_model.hpp"

namespace rushlight::bake {

/// A whole model as one mesh, at even steps through a clip.
struct Flipbook {
  std::vector<std::vector<vec3>> frames{};  ///< Each has every vertex's position.
  std::vector<vec2> uvs{};
  std::vector<uint> parts{};  ///< For each vertex.
  std::vector<uint> indices{};
};

/// A triangle's corner in a level of detail. Both members are vertices of the flipbook.
struct AnimalCorner {
  uint place = 0;  ///< Where it is. Corners that meet have the same.
  uint look = 0;   ///< Whose attributes it has. A triangle's three are of one part.
};

struct AnimalLevel {
  std::vector<AnimalCorner> corners{};    ///< Three a triangle, meshlet after meshlet.
  std::vector<Meshlet> meshlets{};        ///< With no bounds.
  std::vector<uint> meshlet_vertices{};   ///< Indices into `corners`.
  std::vector<uint> meshlet_triangles{};  ///< As in `BakedPrimitive`.
  bool is_simplified = false;
  float swell = 0;  ///< Moving its vertices this far outwards gives back the bulk that simplifying took.
};

/// Simplifies across parts and seams, which hold the usual levels of detail far above a few dozen triangles.
AnimalLevel animal_level(const Flipbook& flipbook, uint most_triangles, uint most_meshlet_vertices);

/// For each vertex that is a corner's `place`.
std::vector<vec3> smooth_normals(const AnimalLevel& level, const std::vector<vec3>& positions);

}  // namespace rushlight::bake
