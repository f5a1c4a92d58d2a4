#pragma once

// Height maps from PNG and OpenEXR files. An `Error` names the file and the cause.

#include <cstdint>
#include <filesystem>
#include <vector>

#include "rushlight/error.hpp"
#include "scene/height_field.hpp"

namespace rushlight::import {

/// These two give the cause alone.
uvec2 checked_height_map_size(std::int64_t width, std::int64_t height);
void check_heights(const scene::Samples& samples);

/// See `HeightMap::load_tiles`.
scene::Samples read_heights(const std::vector<std::vector<std::filesystem::path>>& rows, const Log& log);

}  // namespace rushlight::import
