#pragma once

#include <functional>

#include "scene/image.hpp"

namespace rushlight::test {

inline scene::Image painted(uvec2 size, const std::function<ivec4(uint, uint)>& texel_at) {
  scene::Image image{.size = size};
  for (uint i = 0; i < size.x * size.y; ++i) {
    const glm::vec<4, std::uint8_t> texel(texel_at(i % size.x, i / size.x));
    image.rgba.insert(image.rgba.end(), {texel.r, texel.g, texel.b, texel.a});
  }
  return image;
}

inline ivec4 texel(const scene::Image& image, uint x, uint y) {
  const std::uint8_t* bytes = &image.rgba.at((std::size_t{y} * image.size.x + x) * 4);
  return {bytes[0], bytes[1], bytes[2], bytes[3]};
}

}  // namespace rushlight::test
