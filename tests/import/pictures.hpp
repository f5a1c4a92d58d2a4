#pragma once

// Encoders of small images, for the readers to decode.

#include <cstdint>
#include <string>
#include <vector>

namespace rushlight::test {

/// One row of pixels, packed as PNG packs them. The file always claims a gamma of 1, which has to be ignored.
struct PngRow {
  int width = 1;
  int colour_type = 0;
  int bit_depth = 8;
  std::vector<std::uint8_t> bytes{0};
  std::vector<std::uint8_t> palette{};  ///< RGB.
  std::vector<std::uint8_t> palette_alphas{};
  bool interlaced = false;
};
std::string png_of(const PngRow& row);

/// 64 by 64 pixels of one colour, given as grey, RGB or CMYK.
std::string jpeg_of(const std::vector<std::uint8_t>& colour);

/// One row, without loss.
std::string webp_of(const std::vector<std::uint8_t>& rgba);

}  // namespace rushlight::test
