#pragma once

#include <filesystem>

#include "rushlight/picture.hpp"

namespace rushlight::import {

/// Reads a Radiance .hdr or an OpenEXR .exr. An `Error` names the file and the cause.
LinearPicture read_panorama(const std::filesystem::path& path);

}  // namespace rushlight::import
