#include "import/image/levels.hpp"

#include <algorithm>

namespace rushlight::import {

namespace {

using scene::Packing;
using Level = std::vector<std::uint8_t>;

constexpr std::string_view channel_names = "rgba";

/// Fills one channel of every texel from `source`, which is one of `rgba01`.
void unpack_channel(const TexelLayout& layout, Bytes stored, char source, std::size_t channel, Level& rgba) {
  const uint mask = channel_names.contains(source) ? layout.masks.at(channel_names.find(source)) : 0;
  const std::uint8_t missing = source == 'a' || source == '1' ? 255 : 0;
  const int shift = mask == 0 ? 0 : std::countr_zero(mask);
  const std::uint64_t largest = mask >> shift;
  for (std::size_t texel = 0; texel < rgba.size() / 4; ++texel) {
    uint bits = 0;
    for (uint byte = 0; byte < layout.texel_bytes; ++byte) {
      bits |= std::to_integer<uint>(stored[texel * layout.texel_bytes + byte]) << (8 * byte);
    }
    std::uint64_t value = (bits & mask) >> shift;
    if (largest != 255) value = mask == 0 ? missing : (value * 255 + largest / 2) / largest;
    rgba[4 * texel + channel] = static_cast<std::uint8_t>(value);
  }
}

Level unpacked(const TexelLayout& layout, Bytes stored) {
  Level rgba(stored.size() / layout.texel_bytes * 4);
  for (std::size_t channel = 0; channel < 4; ++channel) {
    unpack_channel(layout, stored, layout.swizzle[channel], channel, rgba);
  }
  return rgba;
}

/// Each 8 bytes of BC4 and BC5 start with the two ends of a range. Moving those moves every texel from -1..1 to 0..1,
/// as materials expect.
void make_unsigned(Level& blocks) {
  for (std::size_t block = 0; block < blocks.size(); block += 8) {
    blocks[block] ^= 0x80;
    blocks[block + 1] ^= 0x80;
  }
}

Level level_of(const TexelLayout& layout, Bytes stored) {
  if (layout.packing == Packing::rgba8) return unpacked(layout, stored);
  Level blocks(stored.size());
  std::memcpy(blocks.data(), stored.data(), stored.size());
  if (layout.is_signed) make_unsigned(blocks);
  return blocks;
}

}  // namespace

std::size_t TexelLayout::bytes_of(uvec2 size) const {
  return packing == Packing::rgba8 ? std::size_t{texel_bytes} * size.x * size.y : scene::packed_bytes(packing, size);
}

TexelLayout byte_layout(std::string_view order) {
  TexelLayout layout{.texel_bytes = static_cast<uint>(order.size()), .swizzle = order == "r" ? "rrr1" : "rgba"};
  for (std::size_t byte = 0; byte < order.size(); ++byte) {
    if (order[byte] != 'x') layout.masks.at(channel_names.find(order[byte])) = 0xFFU << (8 * byte);
  }
  return layout;
}

TexelLayout block_layout(Packing packing, bool is_signed) {
  return {.packing = packing, .swizzle = packing == Packing::bc4 ? "rrr1" : "rgba", .is_signed = is_signed};
}

uint checked_level_count(uint declared, uvec2 size) {
  if (declared > scene::mip_count(size)) {
    fail("declares {} mip levels, and {}x{} pixels have at most {}", declared, size.x, size.y, scene::mip_count(size));
  }
  return std::max(declared, 1U);
}

scene::Image image_of_levels(const TexelLayout& layout, uvec2 size, std::span<const Bytes> levels) {
  scene::Image image{.size = size, .rgba = level_of(layout, levels.front()), .packing = layout.packing};
  if (layout.packing != Packing::rgba8) image.swizzle = layout.swizzle;
  for (const Bytes stored : levels.subspan(1)) {
    image.own_mips.push_back(level_of(layout, stored));
  }
  return image;
}

}  // namespace rushlight::import
