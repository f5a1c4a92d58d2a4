#pragma once

// Skinned animals that face +Z. Their clips loop in place.

#include "kit/model.hpp"

namespace rushlight::beasts {

/// 0.85 m at the shoulder, with the clips `idle` and `walk`. Its vertices say how long its fur is.
kit::Model wolf();

/// About the origin, with wings a metre across and the clip `fly`.
kit::Model crow();

}  // namespace rushlight::beasts
