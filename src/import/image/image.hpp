#pragma once

// PNG, JPEG and WebP, told apart by content. An `Error` gives the cause alone.

#include "import/reading.hpp"
#include "scene/material.hpp"

namespace rushlight::import {

/// From the header alone. No side is 0 or above `max_image_side`.
uvec2 image_size(Bytes encoded);

/// The stored values, with no gamma, colour profile or EXIF orientation applied, as glTF demands.
scene::Image decode_image(Bytes encoded);

}  // namespace rushlight::import
