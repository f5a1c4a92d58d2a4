#include <png.h>

#include <algorithm>

#include "base/fail.hpp"
#include "export/encode.hpp"

namespace rushlight::encode {

namespace {

std::vector<std::uint8_t> without_alpha(const std::vector<std::uint8_t>& rgba) {
  const std::size_t pixels = rgba.size() / 4;
  std::vector<std::uint8_t> rgb(pixels * 3);
  for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
    std::copy_n(&rgba[pixel * 4], 3, &rgb[pixel * 3]);
  }
  return rgb;
}

}  // namespace

Bytes png(const Picture& picture) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.size.width),
                  .height = static_cast<png_uint_32>(picture.size.height),
                  .format = PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  Bytes bytes(size);
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, without_alpha(picture.rgba).data(), 0, nullptr) == 0) {
    fail("{}", static_cast<const char*>(image.message));
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace rushlight::encode
