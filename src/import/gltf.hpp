#pragma once

#include <filesystem>

#include "rushlight/error.hpp"
#include "scene/model.hpp"

namespace rushlight::import {

/// Reads the default scene of a .gltf or .glb. An `Error` names the file, the place in it and the cause.
scene::Model read_gltf(const std::filesystem::path& path, const Log& log);

}  // namespace rushlight::import
