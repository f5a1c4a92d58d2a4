#pragma once

#include <cstdint>

#include "bake/baked_model.hpp"

namespace rushlight::bake {

/// What filtering must know of the way that an image is read.
struct Treatment {
  bool srgb = false;
  /// Alpha is opacity, so a texel's colour counts only as far as it is seen. Otherwise it is a fourth value.
  bool see_through = false;
  /// The least alpha that passes an alpha test, of which every level passes the same share. 0 if there is no test.
  std::uint8_t alpha_threshold = 0;
  /// RGB is a direction, and every level's is of unit length.
  bool normals = false;
  /// With `normals`: alpha becomes the roughness that the bumps which a level has lost would give a mirror.
  bool bumps_in_alpha = false;

  auto operator<=>(const Treatment&) const = default;
};

Treatment treatment_of(const scene::Material& material, scene::Slot slot);

/// Each texel of a level is the mean, in linear light, of exactly the area that it covers in the level above. An image
/// that `is_finished` keeps the levels that it has.
BakedTexture bake_texture(scene::Image image, Treatment treatment);

}  // namespace rushlight::bake
