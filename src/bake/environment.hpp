#pragma once

#include <vector>

#include "base/math.hpp"
#include "rushlight/picture.hpp"

namespace rushlight::bake {

/// Equirectangular, in cd/m².
struct RadianceMap {
  uvec2 size{};
  std::vector<vec3> texels{};
};

struct BakedEnvironment {
  /// A mip chain: what a surface of `roughness_of_mip` reflects when it is seen head on.
  std::vector<RadianceMap> reflections{};
  /// By normal: what a white matt surface reflects, which is the irradiance over pi.
  RadianceMap irradiance{};
};

/// 0 for mip 0, up to 1 for mip 6.
float roughness_of_mip(uint mip);

/// Keeps all the light of even one very bright texel, with no noise. Values must be finite and not negative.
BakedEnvironment bake_environment(const LinearPicture& panorama);

}  // namespace rushlight::bake
