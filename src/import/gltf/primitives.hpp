#pragma once

#include "import/gltf/document.hpp"
#include "scene/mesh.hpp"

namespace rushlight::import::gltf {

/// All but its material. It has no indices if there is nothing to draw.
scene::Primitive read_primitive(const Document& document, const Field& source);

}  // namespace rushlight::import::gltf
