#pragma once

#include <algorithm>
#include <vector>

#include "base/math.hpp"

namespace rushlight::test {

/// A rectangle of x and z.
struct Block {
  dvec2 centre{};
  dvec2 half_size{};

  /// Negative inside it.
  [[nodiscard]] double distance(dvec2 place) const {
    const dvec2 beyond = glm::abs(place - centre) - half_size;
    return glm::length(glm::max(beyond, 0.0)) + std::min(std::max(beyond.x, beyond.y), 0.0);
  }
};

inline double distance_to(const std::vector<Block>& blocks, dvec2 place) {
  double least = 1e6;
  for (const Block& block : blocks) least = std::min(least, block.distance(place));
  return least;
}

inline double length_of(const std::vector<Vec3>& path) {
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) length += glm::distance(to_glm(path[i - 1]), to_glm(path[i]));
  return length;
}

/// The nearest that any part of a path comes to a block.
inline double clearance_of(const std::vector<Vec3>& path, const std::vector<Block>& blocks) {
  double least = 1e6;
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (int part = 0; part <= 200; ++part) {
      const dvec3 point = glm::mix(to_glm(path[i - 1]), to_glm(path[i]), part / 200.0);
      least = std::min(least, distance_to(blocks, {point.x, point.z}));
    }
  }
  return least;
}

}  // namespace rushlight::test
