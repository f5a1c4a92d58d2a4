#pragma once

#include <cstdint>
#include <vector>

#include "import/gltf/field.hpp"
#include "scene/mesh.hpp"

namespace rushlight::import::gltf {

enum class Mode : std::uint8_t { points, lines, line_loop, line_strip, triangles, triangle_strip, triangle_fan };

Mode mode_of(const Field& primitive);
scene::Topology topology_of(Mode mode);

/// Separate points, lines or triangles. Indices too few to make a last one are dropped.
std::vector<uint> unroll(Mode mode, std::vector<uint> indices);

}  // namespace rushlight::import::gltf
