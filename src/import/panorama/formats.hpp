#pragma once

// The two formats of a panorama. An `Error` gives the cause alone.

#include <cstdint>

#include "import/reading.hpp"
#include "rushlight/picture.hpp"
#include "scene/height_field.hpp"

namespace rushlight::import {

/// Throws an `Error` if it is past a limit.
Size checked_panorama_size(std::int64_t width, std::int64_t height);

LinearPicture black_picture(Size size);

LinearPicture decode_radiance(Bytes file);
LinearPicture decode_openexr(Bytes file);
/// The stored pixels of its Y or R channel, or of its only one.
scene::Samples decode_openexr_heights(Bytes file);

}  // namespace rushlight::import
