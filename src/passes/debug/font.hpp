#pragma once

// Just enough type for legends: digits, small letters, and . + / with ^ standing for a raised 2.

#include "base/math.hpp"

namespace rushlight::passes {

/// In pixels, with the gap to the next.
inline const uvec2 glyph_size(6, 9);

/// Any other character is a space.
bool is_inked(char character, uvec2 pixel);

}  // namespace rushlight::passes
