#pragma once

#include "scene/material.hpp"
#include "scene/mesh.hpp"

namespace rushlight::bake {

/// Gives each triangle three vertices of its own that carry its normal, at rest and under each morph target.
void add_flat_normals(scene::Primitive& triangles);

/// Adds tangents that point to the right in `normal_map`, with bitangents that point to its top. The triangles must be
/// welded, and have normals and the map's coordinates. A vertex on a line about which the map is mirrored becomes two.
void add_tangents(scene::Primitive& triangles, const scene::TextureUse& normal_map);

}  // namespace rushlight::bake
