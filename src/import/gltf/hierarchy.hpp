#pragma once

#include <optional>
#include <vector>

#include "import/gltf/field.hpp"

namespace rushlight::import::gltf {

/// Every node of the file, parents first. Those outside the scene stay, empty, since a skin may use them as joints.
struct Hierarchy {
  struct Entry {
    Field source;
    std::optional<uint> parent{};  ///< An earlier entry.
    bool in_scene = false;
  };

  std::vector<Entry> entries{};       ///< One for each of `scene::Model::nodes`.
  std::vector<uint> model_indices{};  ///< By index in the file.
};

Hierarchy read_hierarchy(const Field& root);

}  // namespace rushlight::import::gltf
