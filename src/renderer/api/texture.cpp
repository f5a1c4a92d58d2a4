#include <algorithm>

#include "base/fail.hpp"
#include "import/image/image.hpp"
#include "import/limits.hpp"
#include "renderer/api/internals.hpp"

namespace rushlight {

Texture::Texture(Picture picture) {
  const auto [width, height] = picture.size;
  if (std::min(width, height) < 1 || std::max(width, height) > import::max_image_side) {
    fail("a texture's sides must be from 1 to {} pixels, not {}x{}", import::max_image_side, width, height);
  }
  if (picture.rgba.size() != std::size_t{4} * width * height) {
    fail("a texture of {}x{} pixels needs 4 values for each, and has {}", width, height, picture.rgba.size());
  }
  data_ = std::make_shared<const Data>(scene::Image{.size = to_glm(picture.size), .rgba = std::move(picture.rgba)});
}

Texture Texture::load(const std::filesystem::path& path) {
  Texture texture;
  texture.data_ = std::make_shared<const Data>(import::read_image_file(path));
  return texture;
}

Size Texture::size() const {
  const ivec2 size = data_ ? data_->size : uvec2(0);
  return {.width = size.x, .height = size.y};
}

}  // namespace rushlight
