#include <webp/decode.h>

#include "import/image/codecs.hpp"

namespace rushlight::import {

uvec2 webp_size(Bytes encoded) {
  WebPBitstreamFeatures features{};
  const auto* data = reinterpret_cast<const std::uint8_t*>(encoded.data());
  if (WebPGetFeatures(data, encoded.size(), &features) != VP8_STATUS_OK) fail("is a damaged WebP: it has no header");
  if (features.has_animation != 0) fail("is an animated WebP, and a texture has to be still");
  return {features.width, features.height};
}

void decode_webp(Bytes encoded, scene::Image& image) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(encoded.data());
  const auto row_bytes = static_cast<int>(4 * image.size.x);
  if (!WebPDecodeRGBAInto(data, encoded.size(), image.rgba.data(), image.rgba.size(), row_bytes)) {
    fail("is a damaged or truncated WebP");
  }
}

}  // namespace rushlight::import
