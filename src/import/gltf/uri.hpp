#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include "import/gltf/field.hpp"

namespace rushlight::import::gltf {

bool is_data_uri(std::string_view uri);

/// The bytes of a data URI, or of a file named relative to `folder`. Any other scheme is refused.
std::vector<std::byte> read_uri(const Field& uri, const std::filesystem::path& folder);

}  // namespace rushlight::import::gltf
