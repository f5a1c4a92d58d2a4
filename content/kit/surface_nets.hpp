#pragma once

#include <vector>

#include "kit/mesh.hpp"

namespace rushlight::kit {

/// Samples `cell` metres apart, with X varying fastest.
struct Grid {
  vec3 origin{};
  float cell = 1;
  ivec3 size{};
  std::vector<float> values{};

  [[nodiscard]] vec3 position(vec3 at) const { return origin + at * cell; }
  [[nodiscard]] std::size_t index(ivec3 at) const {
    return (static_cast<std::size_t>(at.z) * size.y + at.y) * size.x + at.x;
  }
};

inline ivec3 cube_corner(int index) {
  return {index & 1, index >> 1 & 1, index >> 2};
}

/// Where the values cross 0, facing the positive side. It is open where it leaves the grid.
Mesh surface_of(const Grid& grid);

/// With about `triangles` of them, spent where the shape and the normals change most.
Mesh simplified(Mesh mesh, std::size_t triangles);

}  // namespace rushlight::kit
