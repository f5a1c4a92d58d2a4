#pragma once

#include <optional>

#include "import/gltf/field.hpp"
#include "import/gltf/selection.hpp"
#include "scene/material.hpp"

namespace rushlight::import::gltf {

/// `info` is a material's reference to a texture, and may be absent. Adds the texture's image to `images`.
std::optional<scene::TextureUse> read_texture_use(const Field& root, const Field& info, Selection& images);

}  // namespace rushlight::import::gltf
