#include "import/image/image.hpp"

#include "import/image/codecs.hpp"
#include "import/limits.hpp"

namespace rushlight::import {

namespace {

struct Codec {
  uvec2 (*size)(Bytes);
  void (*decode)(Bytes, scene::Image&);
};

Codec codec_of(Bytes encoded) {
  const std::string_view start = as_text(encoded);
  if (start.starts_with("\x89PNG")) return {.size = png_size, .decode = decode_png};
  if (start.starts_with("\xFF\xD8")) return {.size = jpeg_size, .decode = decode_jpeg};
  if (start.starts_with("RIFF")) return {.size = webp_size, .decode = decode_webp};
  fail("is not a PNG, JPEG or WebP image");
}

}  // namespace

uvec2 image_size(Bytes encoded) {
  const uvec2 size = codec_of(encoded).size(encoded);
  if (glm::min(size.x, size.y) == 0 || glm::max(size.x, size.y) > max_image_side) {
    fail("is {}x{} pixels, and the limit for a side is 1 to {}", size.x, size.y, max_image_side);
  }
  return size;
}

scene::Image decode_image(Bytes encoded) {
  scene::Image image{.size = image_size(encoded)};
  image.rgba.resize(std::size_t{4} * image.size.x * image.size.y);
  codec_of(encoded).decode(encoded, image);
  return image;
}

}  // namespace rushlight::import
