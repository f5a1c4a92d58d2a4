#pragma once

#include <string>

#include "passes/frame.hpp"

namespace rushlight::passes {

/// By a shader. Vulkan's own command uses the raster hardware, and takes an H100 half a millisecond at 3840 x 2160.
void fill_image(Graph& graph, const std::string& name, const Image& target, vec4 value);

}  // namespace rushlight::passes
