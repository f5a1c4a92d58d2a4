#include <turbojpeg.h>

#include <memory>
#include <utility>

#include "base/text.hpp"
#include "import/image/codecs.hpp"

namespace rushlight::import {

namespace {

/// Each scan of a progressive file is a pass over the whole image. Encoders write about ten.
constexpr int max_scans = 100;

using Decoder = std::unique_ptr<void, decltype(&tj3Destroy)>;

const unsigned char* data_of(Bytes bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// Cameras and editors leave stray bytes that earn a warning and do no harm. Missing pixels earn only a warning too.
void check(const Decoder& decoder, int status) {
  if (status == 0) return;
  const std::string cause = tj3GetErrorStr(decoder.get());
  const bool harmless = tj3GetErrorCode(decoder.get()) == TJERR_WARNING && !lower_case(cause).contains("premature end");
  if (!harmless) fail("is a damaged JPEG: {}", cause);
}

Decoder open(Bytes encoded) {
  Decoder decoder(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
  if (!decoder) throw std::bad_alloc();
  check(decoder, tj3Set(decoder.get(), TJPARAM_SCANLIMIT, max_scans));
  check(decoder, tj3DecompressHeader(decoder.get(), data_of(encoded), encoded.size()));
  if (tj3Get(decoder.get(), TJPARAM_JPEGWIDTH) < 1) fail("is a damaged JPEG: it holds no image");
  return decoder;
}

/// Photoshop stores the light that each ink lets through.
void convert_cmyk(std::vector<std::uint8_t>& pixels) {
  for (std::size_t first = 0; first < pixels.size(); first += 4) {
    const uint black = std::exchange(pixels[first + 3], 255);
    for (std::uint8_t& channel : std::span(&pixels[first], 3)) {
      channel = static_cast<std::uint8_t>((channel * black + 127) / 255);
    }
  }
}

}  // namespace

uvec2 jpeg_size(Bytes encoded) {
  const Decoder decoder = open(encoded);
  return {tj3Get(decoder.get(), TJPARAM_JPEGWIDTH), tj3Get(decoder.get(), TJPARAM_JPEGHEIGHT)};
}

void decode_jpeg(Bytes encoded, scene::Image& image) {
  const Decoder decoder = open(encoded);
  const int colour_space = tj3Get(decoder.get(), TJPARAM_COLORSPACE);
  const bool has_inks = colour_space == TJCS_CMYK || colour_space == TJCS_YCCK;
  const int format = has_inks ? TJPF_CMYK : TJPF_RGBA;
  check(decoder, tj3Decompress8(decoder.get(), data_of(encoded), encoded.size(), image.rgba.data(), 0, format));
  if (has_inks) convert_cmyk(image.rgba);
}

}  // namespace rushlight::import
