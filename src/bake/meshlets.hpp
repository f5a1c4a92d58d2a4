#pragma once

#include "bake/baked_model.hpp"
#include "bake/lods.hpp"

namespace rushlight::bake {

/// Appends the meshlets of these triangles of `primitive.vertices`.
[[nodiscard]] Lod add_triangle_lod(BakedPrimitive& primitive, const DetailLevel& level);

/// Turns the points or lines of `primitive.vertices` into quads, and appends their meshlets.
[[nodiscard]] Lod add_quad_lod(BakedPrimitive& primitive);

}  // namespace rushlight::bake
