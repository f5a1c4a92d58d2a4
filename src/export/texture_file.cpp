#include "export/texture_file.hpp"

#include <bit>
#include <initializer_list>
#include <ranges>
#include <string_view>

#include "base/fail.hpp"
#include "base/files.hpp"

namespace rushlight::encode {

namespace {

using namespace std::string_view_literals;

template <class Values>
void append(Bytes& file, const Values& values) {
  static_assert(std::endian::native == std::endian::little);
  file.append_range(std::as_bytes(std::span(values)));
}

void append_words(Bytes& file, std::initializer_list<uint> words) {
  append(file, words);
}

/// Khronos's data format descriptor for four linear bytes.
Bytes rgba8_descriptor() {
  constexpr uint block_bytes = 24 + 4 * 16;
  constexpr uint version = 2;
  constexpr uint rgb_rec709_linear = 0x01'01'01;
  constexpr uint texel_bytes = 4;
  constexpr std::array<uint, 4> channel_ids{0, 1, 2, 15};
  Bytes descriptor;
  append_words(descriptor, {4 + block_bytes, 0, version | block_bytes << 16, rgb_rec709_linear, 0, texel_bytes, 0});
  for (uint channel = 0; channel < 4; ++channel) {
    const uint first_bit = 8 * channel;
    constexpr uint bits_less_one = 7;
    append_words(descriptor, {first_bit | bits_less_one << 16 | channel_ids[channel] << 24, 0, 0, 255});
  }
  return descriptor;
}

Bytes writer_metadata() {
  constexpr std::string_view entry = "KTXwriter\0Rushlight\0"sv;
  static_assert(entry.size() % 4 == 0, "or it would need padding");
  Bytes metadata;
  append_words(metadata, {entry.size()});
  append(metadata, entry);
  return metadata;
}

}  // namespace

Bytes ktx2(std::span<const scene::Image> mips) {
  constexpr uint r8g8b8a8_unorm = 37;
  const Bytes descriptor = rgba8_descriptor();
  const Bytes metadata = writer_metadata();
  const auto level_count = static_cast<uint>(mips.size());
  const uint descriptor_at = 80 + 24 * level_count;
  const auto metadata_at = static_cast<uint>(descriptor_at + descriptor.size());

  Bytes file;
  append(file, "\xABKTX 20\xBB\r\n\x1A\n"sv);
  append_words(file, {r8g8b8a8_unorm, 1, mips[0].size.x, mips[0].size.y});
  append_words(file, {0, 0, 1, level_count, 0});  // No depth, no layers, one face, and no supercompression.
  append_words(file, {descriptor_at, static_cast<uint>(descriptor.size())});
  append_words(file, {metadata_at, static_cast<uint>(metadata.size()), 0, 0, 0, 0});

  // Levels are listed from the largest and stored from the smallest.
  std::uint64_t offset = metadata_at + metadata.size();
  for (const scene::Image& mip : mips) {
    offset += mip.rgba.size();
  }
  file.reserve(offset);
  for (const scene::Image& mip : mips) {
    offset -= mip.rgba.size();
    append(file, std::array<std::uint64_t, 3>{offset, mip.rgba.size(), mip.rgba.size()});
  }
  append(file, descriptor);
  append(file, metadata);
  for (const scene::Image& mip : std::views::reverse(mips)) {
    append(file, mip.rgba);
  }
  return file;
}

Bytes dds(std::span<const scene::Image> mips) {
  // The Direct3D 9 header, which every reader knows.
  constexpr uint header_bytes = 124;
  constexpr uint has_size_pitch_format_and_mips = 0x2'100F;
  constexpr uint format_bytes = 32;
  constexpr uint rgb_and_alpha = 0x41;
  constexpr uint texture_with_mips = 0x40'1008;
  const uvec2 size = mips[0].size;

  Bytes file;
  append(file, "DDS "sv);
  append_words(file, {header_bytes, has_size_pitch_format_and_mips, size.y, size.x, 4 * size.x});
  append_words(file, {0, static_cast<uint>(mips.size())});
  append(file, std::array<uint, 11>{});
  append_words(file, {format_bytes, rgb_and_alpha, 0, 32, 0xFF, 0xFF00, 0xFF'0000, 0xFF00'0000});
  append_words(file, {texture_with_mips, 0, 0, 0, 0});
  for (const scene::Image& mip : mips) {
    append(file, mip.rgba);
  }
  return file;
}

TextureEncoder texture_encoder_for(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".ktx2") return ktx2;
  if (extension == ".dds") return dds;
  fail("{}: a mip chain's name must end in .ktx2 or .dds", path.string());
}

}  // namespace rushlight::encode
