#pragma once

// Which textures a model's materials need, and from which of its images.

#include <optional>
#include <span>
#include <vector>

#include "bake/mips.hpp"
#include "bake/roughness.hpp"

namespace rushlight::bake {

/// One texture: `image` under `treatment`, or with `normals` a roughness chain under `finish`.
struct TextureRecipe {
  std::optional<uint> image{};  ///< Only a roughness chain can do without.
  Treatment treatment{};
  std::optional<uint> normals{};
  Finish finish{};

  auto operator<=>(const TextureRecipe&) const = default;
};

/// Points the materials at the recipes that it returns, instead of at `images`. A normal-mapped material gets a
/// roughness texture that holds its factor, and that factor becomes neutral.
std::vector<TextureRecipe> plan_textures(std::span<scene::Material> materials, std::span<const scene::Image> images);

}  // namespace rushlight::bake
