#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "import/gltf/accessors.hpp"

namespace rushlight::import::gltf {

struct DracoAttribute {
  std::vector<std::byte> storage{};
  Elements layout{};  ///< Without its bytes.

  [[nodiscard]] Elements elements() const {
    Elements whole = layout;
    whole.bytes = storage;
    return whole;
  }
};

struct DracoGeometry {
  std::vector<uint> triangles{};  ///< Empty for a point cloud.
  std::map<std::string, DracoAttribute, std::less<>> attributes{};
};

/// `extension` is a primitive's KHR_draco_mesh_compression.
DracoGeometry decode_draco(const Document& document, const Field& extension);

}  // namespace rushlight::import::gltf
