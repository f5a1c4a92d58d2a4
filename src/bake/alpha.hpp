#pragma once

// Repairs to the mip chain of a see-through image.

#include <cstdint>
#include <span>

#include "scene/material.hpp"

namespace rushlight::bake {

/// Gives texels of zero alpha the colour of the visible ones around them, because a sampler blends it into edges.
void colour_invisible_texels(std::span<scene::Image> mips);

/// Bends each smaller level's alpha so that as near as can be the same share of it reaches `threshold` as of the first.
/// Leaves would otherwise thin out with distance. Castaño, "Computing Alpha Mipmaps" (2010).
void keep_coverage(std::span<scene::Image> mips, std::uint8_t threshold);

}  // namespace rushlight::bake
