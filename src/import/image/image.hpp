#pragma once

// PNG, JPEG, WebP, KTX2 and DDS, told apart by content. An `Error` about bytes gives the cause alone.

#include <filesystem>

#include "import/reading.hpp"
#include "scene/image.hpp"

namespace rushlight::import {

/// From the header alone. No side is 0 or above `max_image_side`.
uvec2 image_size(Bytes encoded);

/// The stored values, with no gamma, colour profile or EXIF orientation applied, as glTF demands.
scene::Image decode_image(Bytes encoded);

/// The same for a file, which an `Error` names.
scene::Image read_image_file(const std::filesystem::path& path);

}  // namespace rushlight::import
