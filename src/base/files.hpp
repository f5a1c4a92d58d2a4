#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace rushlight {

/// The whole of a regular file. Throws an `Error` that names it if it cannot be read or is longer than `max_bytes`.
std::vector<std::byte> read_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// Writes under a temporary name and renames, so that `path` is either whole or as it was. Throws `Error`.
void replace_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

/// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& path);

}  // namespace rushlight
