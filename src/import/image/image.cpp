#include "import/image/image.hpp"

#include "base/files.hpp"
#include "import/image/codecs.hpp"
#include "import/limits.hpp"

namespace rushlight::import {

namespace {

struct Codec {
  uvec2 (*size)(Bytes);
  scene::Image (*read)(Bytes, uvec2);
};

template <auto Decode>
scene::Image read_pixels(Bytes encoded, uvec2 size) {
  scene::Image image{.size = size, .rgba = std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
  Decode(encoded, image);
  return image;
}

Codec codec_of(Bytes encoded) {
  const std::string_view start = as_text(encoded);
  if (start.starts_with("\x89PNG")) return {.size = png_size, .read = read_pixels<decode_png>};
  if (start.starts_with("\xFF\xD8")) return {.size = jpeg_size, .read = read_pixels<decode_jpeg>};
  if (start.starts_with("RIFF")) return {.size = webp_size, .read = read_pixels<decode_webp>};
  if (start.starts_with("\xABKTX 20")) return {.size = ktx2_size, .read = read_ktx2};
  if (start.starts_with("DDS ")) return {.size = dds_size, .read = read_dds};
  if (start.starts_with("\xABKTX 11")) fail("is a KTX of version 1, which is not supported; convert it to KTX2");
  fail("is not a PNG, JPEG, WebP, KTX2 or DDS image");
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
  return codec_of(encoded).read(encoded, image_size(encoded));
}

scene::Image read_image_file(const std::filesystem::path& path) {
  const std::vector<std::byte> file = read_file(path, max_file_bytes);
  return naming(path.string(), [&] { return decode_image(file); });
}

}  // namespace rushlight::import
