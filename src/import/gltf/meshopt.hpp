#pragma once

#include <vector>

#include "import/gltf/field.hpp"
#include "import/reading.hpp"

namespace rushlight::import::gltf {

/// A buffer view's KHR_meshopt_compression or EXT_meshopt_compression, which may be absent.
Field meshopt_extension(const Field& view);

std::vector<std::byte> decode_meshopt(const Field& extension, Bytes compressed);

}  // namespace rushlight::import::gltf
