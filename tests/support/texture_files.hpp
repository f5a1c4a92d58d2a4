#pragma once

// KTX2 and DDS files of any format, for the readers to read. Each level is given as its bytes, largest first.

#include <initializer_list>
#include <string>
#include <vector>

#include "scene/image.hpp"

namespace rushlight::test {

using Levels = std::vector<std::string>;

inline std::string bytes(std::initializer_list<int> values) {
  return {values.begin(), values.end()};
}

inline std::string words(std::initializer_list<std::size_t> values) {
  std::string text;
  for (const std::size_t value : values) {
    for (int shift = 0; shift < 32; shift += 8) text += static_cast<char>(value >> shift);
  }
  return text;
}

inline std::string repeated(const std::string& part, std::size_t count) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += part;
  return text;
}

inline std::string with_word(std::string file, std::size_t offset, uint value) {
  return file.replace(offset, 4, words({value}));
}

/// `format` is the 28 bytes of a pixel format after its size, and `extension` a DX10 header.
inline std::string dds_file(const std::string& format, const std::string& extension, uvec2 size, const Levels& levels) {
  std::string file = "DDS " + words({124, 0x21007, size.y, size.x, 0, 0, levels.size()}) + std::string(44, '\0');
  file += words({32}) + format + words({0x1000, 0, 0, 0, 0}) + extension;
  for (const std::string& level : levels) file += level;
  return file;
}

inline std::string dds_of_masks(uint flags, uint bits, uvec4 masks, uvec2 size, const Levels& levels) {
  return dds_file(words({flags, 0, bits, masks.r, masks.g, masks.b, masks.a}), "", size, levels);
}

inline std::string dds_of_code(const std::string& four_cc, uvec2 size, const Levels& levels) {
  return dds_file(words({4}) + four_cc + std::string(20, '\0'), "", size, levels);
}

inline std::string dds_of_dxgi(uint format, uvec2 size, const Levels& levels) {
  return dds_file(words({4}) + "DX10" + std::string(20, '\0'), words({format, 3, 0, 1, 0}), size, levels);
}

struct Ktx2Extras {
  std::string swizzle{};
  uint supercompression = 0;
  Levels compressed{};
};

inline std::string ktx2_of(uint format, uvec2 size, const Levels& levels, const Ktx2Extras& extras = {}) {
  std::string metadata = words({5}) + std::string("note\0\0\0\0", 8);
  if (!extras.swizzle.empty()) metadata += words({16}) + "KTXswizzle" + '\0' + extras.swizzle + '\0';
  const std::size_t descriptor_at = 80 + 24 * levels.size();
  const std::string descriptor = words({28, 0, 0, 0, 0, 0, 0});
  std::string body = descriptor + metadata;

  std::string file = "\xABKTX 20\xBB\r\n\x1A\n";
  file += words({format, 1, size.x, size.y, 0, 0, 1, levels.size(), extras.supercompression});
  file += words({descriptor_at, descriptor.size(), descriptor_at + descriptor.size(), metadata.size(), 0, 0, 0, 0});
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const std::string& stored = extras.compressed.empty() ? levels[level] : extras.compressed[level];
    file += words({descriptor_at + body.size(), 0, stored.size(), 0, levels[level].size(), 0});
    body += stored;
  }
  return file + body;
}

}  // namespace rushlight::test
