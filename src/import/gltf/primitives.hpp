#pragma once

#include "import/gltf/document.hpp"
#include "scene/mesh.hpp"

namespace rushlight::import::gltf {

/// One more than the highest number that follows `prefix` in the name of one of the `attributes`.
uint set_count(const Field& attributes, std::string_view prefix);

/// All but its material. It has no indices if there is nothing to draw.
scene::Primitive read_primitive(const Document& document, const Field& source);

}  // namespace rushlight::import::gltf
