#pragma once

// Mip chains to KTX2 and DDS files, as uncompressed 8-bit RGBA that is not sRGB.

#include <filesystem>
#include <span>

#include "export/encode.hpp"
#include "scene/image.hpp"

namespace rushlight::encode {

/// `mips` are `Packing::rgba8`, largest first.
Bytes ktx2(std::span<const scene::Image> mips);
Bytes dds(std::span<const scene::Image> mips);

using TextureEncoder = Bytes (*)(std::span<const scene::Image>);

/// The one that a file's extension names, in any letter case. Throws an `Error` with its name if there is none.
TextureEncoder texture_encoder_for(const std::filesystem::path& path);

}  // namespace rushlight::encode
