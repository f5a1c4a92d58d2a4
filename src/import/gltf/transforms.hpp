#pragma once

#include <vector>

#include "import/gltf/document.hpp"
#include "scene/model.hpp"

namespace rushlight::import::gltf {

/// `xyzw` at unit length. Zero stands for no rotation.
dquat unit_rotation(dvec4 xyzw);

/// Fills in the node's matrix, or its translation, rotation and scale.
void read_transform(const Field& source, scene::Node& node);
dmat4 parent_from_node(const scene::Node& node);

/// Turns the node's matrix, if it has one, into translation, rotation and scale. Any shear is lost.
void split_matrix(scene::Node& node);

bool fits_in_floats(const dmat4& matrix);

/// `attributes` are those of EXT_mesh_gpu_instancing.
std::vector<mat4> read_instances(const Document& document, const Field& attributes);

}  // namespace rushlight::import::gltf
