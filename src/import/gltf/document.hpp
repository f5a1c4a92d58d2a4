#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "import/gltf/container.hpp"
#include "import/gltf/field.hpp"

namespace rushlight::import::gltf {

/// A glTF file's JSON and the bytes that it refers to, which are loaded when first asked for, from any thread.
class Document {
 public:
  /// The container's bytes have to outlive it.
  Document(const Container& container, std::filesystem::path folder);

  [[nodiscard]] Field root() const { return json_.root(); }
  Field operator[](std::string_view key) const { return root()[key]; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// The contents of the buffer view that `reference` names, decompressed.
  [[nodiscard]] Bytes view_bytes(const Field& reference) const;

 private:
  [[nodiscard]] Bytes buffer_bytes(uint index) const;
  /// What an object's `buffer`, `byteOffset` and `byteLength` mark out.
  [[nodiscard]] Bytes range_bytes(const Field& range) const;

  Json json_;
  std::optional<Bytes> binary_;
  std::filesystem::path folder_;

  mutable std::mutex lock_;
  mutable std::map<uint, std::vector<std::byte>> loaded_buffers_;
  mutable std::map<uint, std::vector<std::byte>> decompressed_views_;
};

}  // namespace rushlight::import::gltf
