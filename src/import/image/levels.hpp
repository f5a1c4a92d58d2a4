#pragma once

// What KTX2 and DDS share: levels of texels, laid out as a GPU takes them.

#include <array>
#include <string>
#include <vector>

#include "import/reading.hpp"
#include "scene/image.hpp"

namespace rushlight::import {

/// How a file stores its texels: as blocks of `packing`, or else in `texel_bytes` each.
struct TexelLayout {
  scene::Packing packing = scene::Packing::rgba8;
  uint texel_bytes = 0;
  std::array<uint, 4> masks{};   ///< The bits of R, G, B and A. A missing colour is 0, and a missing alpha 1.
  std::string swizzle = "rgba";  ///< See `scene::Image`.
  bool is_signed = false;        ///< BC4 and BC5 only.

  [[nodiscard]] std::size_t bytes_of(uvec2 size) const;
};

/// One byte a channel, in the order spelt, such as "bgra". `x` is padding. "r" alone is grey.
TexelLayout byte_layout(std::string_view order);

/// BC4 is grey.
TexelLayout block_layout(scene::Packing packing, bool is_signed = false);

/// The header's count, or 1 for its 0. Throws an `Error` if an image of `size` cannot have so many.
uint checked_level_count(uint declared, uvec2 size);

/// Blocks stay blocks, and anything else becomes 8-bit RGBA. Each level has the length that `layout` gives it.
scene::Image image_of_levels(const TexelLayout& layout, uvec2 size, std::span<const Bytes> levels);

}  // namespace rushlight::import
