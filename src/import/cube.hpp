#pragma once

#include <filesystem>

#include "scene/colour_table.hpp"

namespace rushlight::import {

/// Reads a .cube file in the IRIDAS or the Resolve dialect. An `Error` names the file, the line and the cause.
scene::ColourTable read_cube(const std::filesystem::path& path);

}  // namespace rushlight::import
