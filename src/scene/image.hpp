#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "base/math.hpp"

namespace rushlight::scene {

/// How texels are stored. The BC formats hold blocks of 4x4, which only the GPU decodes.
enum class Packing : std::uint8_t { rgba8, r8, bc1, bc2, bc3, bc4, bc5, bc6h, bc7 };

/// RGBA with straight alpha, top row first. Whether it is sRGB depends on the slot that uses it.
struct Image {
  uvec2 size{};
  std::vector<std::uint8_t> rgba{};  ///< As `packing` says, with no padding.
  Packing packing = Packing::rgba8;
  /// What R, G, B and A read, each one of `rgba01`. Always "rgba" for `Packing::rgba8`.
  std::string swizzle = "rgba";
  /// The levels below the first, if its file has any. They may stop short of 1x1.
  std::vector<std::vector<std::uint8_t>> own_mips{};

  /// Its file has settled its levels, and baking leaves them alone.
  [[nodiscard]] bool is_finished() const { return packing != Packing::rgba8 || !own_mips.empty(); }
};

/// Of a chain that goes down to 1x1.
inline uint mip_count(uvec2 size) {
  return std::bit_width(glm::max(size.x, size.y));
}

inline uvec2 mip_size(uvec2 size, std::size_t level) {
  return glm::max(size >> static_cast<uint>(level), 1U);
}

inline std::size_t packed_bytes(Packing packing, uvec2 size) {
  if (packing == Packing::r8) return std::size_t{size.x} * size.y;
  if (packing == Packing::rgba8) return std::size_t{4} * size.x * size.y;
  const std::size_t block_bytes = packing == Packing::bc1 || packing == Packing::bc4 ? 8 : 16;
  return block_bytes * divide_up(size.x, 4U) * divide_up(size.y, 4U);
}

}  // namespace rushlight::scene
