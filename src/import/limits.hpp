#pragma once

// Input past one of these is refused before the memory for it is taken. docs/formats.md lists them.

#include <cstdint>

namespace rushlight::import {

inline constexpr std::uint64_t max_file_bytes = 4ULL << 30;  ///< The most that a .glb can hold.
inline constexpr std::uint64_t max_json_bytes = 1ULL << 30;
inline constexpr std::uint64_t max_json_depth = 256;

/// For a model's meshes and animations once decoded, and again for its images.
inline constexpr std::uint64_t max_decoded_bytes = 8ULL << 30;
inline constexpr std::uint64_t max_accessor_elements = 1ULL << 28;
/// An accessor with no buffer view costs memory that the file's own size does not bound.
inline constexpr std::uint64_t max_unstored_elements = 1ULL << 24;
inline constexpr std::uint64_t max_attribute_sets = 64;

/// The largest texture that every desktop GPU takes.
inline constexpr std::int64_t max_image_side = 16384;
inline constexpr std::int64_t max_panorama_pixels = max_image_side * max_image_side / 2;

/// The .cube specification's own.
inline constexpr std::uint32_t max_curve_size = 65536;
inline constexpr std::uint32_t max_cube_size = 256;
inline constexpr std::uint64_t max_cube_file_bytes = 1ULL << 30;

}  // namespace rushlight::import
