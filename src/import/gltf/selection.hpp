#pragma once

#include <map>
#include <vector>

#include "base/math.hpp"

namespace rushlight::import::gltf {

/// The items of one of the file's lists that the scene uses. Only they are read, and they are numbered anew.
class Selection {
 public:
  /// The item's index in the model.
  uint add(uint file_index) {
    const auto [entry, is_new] = model_indices_.try_emplace(file_index, static_cast<uint>(file_indices_.size()));
    if (is_new) file_indices_.push_back(file_index);
    return entry->second;
  }

  /// In the model's order.
  [[nodiscard]] const std::vector<uint>& file_indices() const { return file_indices_; }

 private:
  std::map<uint, uint> model_indices_;
  std::vector<uint> file_indices_;
};

}  // namespace rushlight::import::gltf
