#pragma once

#include <filesystem>

#include "rushlight/picture.hpp"

namespace rushlight::import {

/// Reads a Radiance .hdr or an OpenEXR .exr. An `Error` names the file and the cause.
/// Every value is finite and not negative, and alpha is 1.
LinearPicture read_panorama(const std::filesystem::path& path);

}  // namespace rushlight::import
