#pragma once

#include <span>
#include <vector>

#include "scene/material.hpp"
#include "scene/mesh.hpp"

namespace rushlight::bake {

struct DetailLevel {
  std::vector<uint> indices{};
  float error = 0;  ///< In mesh units.
  /// So many triangles meet at one place that a walk over each one's neighbours would take quadratic time.
  bool is_crowded = false;
};

/// The welded `triangles` themselves, then levels of about half as many each, over the same vertices. Open borders are
/// never changed, so that no crack opens between primitives drawn at different levels. A crowded level is
/// the last.
std::vector<DetailLevel> detail_levels(const scene::Primitive& triangles, const scene::Material& material,
                                       std::span<const Box> joint_bounds);

/// Coarser levels that keep only the shape and how it deforms, for shadow maps. They need under half the triangles for
/// the same error. A mesh that does not deform gets none: its shadow is seldom drawn again.
std::vector<DetailLevel> outline_levels(const scene::Primitive& triangles, std::span<const Box> joint_bounds);

}  // namespace rushlight::bake
