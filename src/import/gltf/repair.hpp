#pragma once

#include "scene/mesh.hpp"

namespace rushlight::import::gltf {

/// Makes what exporters really write meet the promises of `scene::Primitive`: unit normals and tangents, colours from
/// 0 to 1, and weights that sum to 1. Values have to be finite already, and indices in range.
void repair(scene::Primitive& primitive);

}  // namespace rushlight::import::gltf
