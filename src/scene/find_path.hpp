#pragma once

#include <optional>
#include <vector>

#include "scene/walk_field.hpp"

namespace rushlight::scene {

/// The corners of a way that keeps `radius` from the field's walls, with both its ends.
std::optional<std::vector<dvec2>> find_path(const WalkField& field, dvec2 from, dvec2 to, double radius);

}  // namespace rushlight::scene
