#pragma once

// Specular anti-aliasing: bumps that are too small for a mip level become that level's roughness. After Chan, "Material
// Advances in Call of Duty: WWII" (SIGGRAPH 2018).

#include <cstdint>
#include <optional>

#include "bake/baked_model.hpp"

namespace rushlight::bake {

/// The length of the mean microfacet normal of GGX: 1 for a mirror, down to 2/3 at a roughness of 1.
double normal_length_of(double roughness);

/// Its inverse, in 255ths.
std::uint8_t roughness_of_length(double length);

/// How a normal map and a roughness map are drawn together.
struct Finish {
  float normal_scale = 1;
  float factor = 1;  ///< Multiplies the map, from 0 to 1.
  /// The map is sRGB specular colour with glossiness in A. Otherwise roughness is in G.
  bool glossiness = false;
  scene::Sampler sampler{};  ///< Enlarges the smaller map.
  /// Set if the two maps do not lie on each other: how often the normal map repeats along a side of the other. Every
  /// texel of a level is then widened alike, by the bumps of the whole normal map.
  std::optional<float> unaligned_repeats{};

  auto operator<=>(const Finish&) const = default;
};

/// The mip chain of `roughness`, to be drawn with a factor of 1, because it holds `finish.factor`. Its other channels
/// are filtered as ever. If the maps are aligned it is as large as the larger one. Without a map it has one byte a
/// texel, which reads as G. Both images are `Packing::rgba8`, and only their first levels count.
///
/// The normals that go with it are `bake_texture(normals, {.normals = true})`, which many finishes can share.
BakedTexture bake_roughness(const scene::Image& normals, const scene::Image* roughness, const Finish& finish);

}  // namespace rushlight::bake
