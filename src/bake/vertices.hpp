#pragma once

// Operations on all the attributes of a primitive at once.

#include <span>

#include "scene/material.hpp"
#include "scene/mesh.hpp"

namespace rushlight::bake {

inline bool has_coordinates(const scene::Primitive& primitive, const scene::TextureUse& use) {
  return use.uv_set < primitive.uv_sets.size() && !primitive.uv_sets[use.uv_set].empty();
}

/// Makes vertex `i` a copy of what was vertex `sources[i]`. Leaves `indices` alone.
void gather_vertices(scene::Primitive& primitive, std::span<const uint> sources);

/// Keeps only the vertices that `indices` names, in the order in which it first names them, and renumbers it.
void order_vertices_by_use(scene::Primitive& primitive, std::span<uint> indices);

/// Merges vertices that are equal in every attribute, and drops those that nothing uses.
void weld(scene::Primitive& primitive);

/// Gives each index a vertex of its own.
void unweld(scene::Primitive& primitive);

}  // namespace rushlight::bake
