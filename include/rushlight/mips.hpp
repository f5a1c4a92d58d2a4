#pragma once

#include <filesystem>

namespace rushlight {

/// A surface's maps, and where their mip chains go. Inputs are images that are not block-compressed. Each output is a
/// .ktx2 or a .dds, by its extension.
struct MipsOptions {
  std::filesystem::path normal_map{};
  std::filesystem::path roughness_map{};  ///< Grey, or with roughness in G as in glTF. May be empty.
  double roughness = 1;                   ///< From 0 to 1. Multiplies the map, or stands in for it.
  double normal_scale = 1;                ///< The one that the normal map will be drawn with.
  std::filesystem::path normal_output{};
  std::filesystem::path roughness_output{};
};

/// Writes the chains that `Model::load` would make, for other engines: bumps too small for a level become its
/// roughness. Needs no device. Throws `Error`; each output is then either whole or as it was.
void bake_mips(const MipsOptions& options);

}  // namespace rushlight
