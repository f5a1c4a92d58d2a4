#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/math.hpp"

namespace rushlight::bake {

/// The unit normal that a texel's R, G and B stand for, as the material pass reads it. A blue of 0 would point straight
/// into the surface, so it marks a map with two channels.
template <class Real>
glm::vec<3, Real> decode_normal(const std::uint8_t* texel, Real scale = 1) {
  using Vector = glm::vec<3, Real>;
  Vector normal = Vector(texel[0], texel[1], texel[2]) * (Real{2} / 255) - Real{1};
  if (texel[2] == 0) normal.z = std::sqrt(std::max(1 - normal.x * normal.x - normal.y * normal.y, Real{0}));
  normal *= Vector(scale, scale, 1);
  const Real length = glm::length(normal);
  return length > 0 ? normal * (1 / length) : Vector(0, 0, 1);
}

/// Writes R, G and B for a normal of any length.
inline void encode_normal(vec3 normal, std::uint8_t* texel) {
  constexpr float shortest = 1e-6F;
  const float length = glm::length(normal);
  const vec3 unit = length > shortest ? normal / length : vec3(0, 0, 1);
  for (int axis = 0; axis < 3; ++axis) {
    texel[axis] = static_cast<std::uint8_t>(unit[axis] * 127.5F + 128);
  }
}

}  // namespace rushlight::bake
