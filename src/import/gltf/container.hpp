#pragma once

#include <optional>
#include <string_view>

#include "import/reading.hpp"

namespace rushlight::import::gltf {

/// Views into a file's bytes.
struct Container {
  std::string_view json{};
  std::optional<Bytes> binary{};  ///< A GLB's own buffer.
};

/// Tells a GLB from plain JSON by content.
Container open_container(Bytes file);

}  // namespace rushlight::import::gltf
