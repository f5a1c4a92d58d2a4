#pragma once

#include <bit>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "import/expectations.hpp"
#include "scene/model.hpp"
#include "support/scratch.hpp"

namespace rushlight::test {

/// A glTF file under construction. It starts as one node with one triangle, whose POSITION is accessor 0.
/// Places are JSON pointers, such as `/nodes/0/name`, and values are JSON text.
class GltfFile {
 public:
  inline static const std::vector<vec3> corners = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};

  GltfFile();

  void set(const std::string& place, std::string_view value);
  void set(const std::string& place, int value) { set(place, std::to_string(value)); }
  void set_in_primitive(const std::string& place, std::string_view value) { set(primitive_place + place, value); }
  void set_in_primitive(const std::string& place, int value) { set(primitive_place + place, value); }

  /// These return the new item's index.
  int add(const std::string& list, std::string_view value);
  int add_view(std::string_view bytes);

  /// `members` are merged into the accessor.
  template <class T>
  int add_accessor(std::string_view type, const std::vector<T>& values, std::string_view members = "{}") {
    return add_accessor(type, component_type<T>(), bytes_of(values), values.size(), members);
  }

  template <class T = float>
  void set_attribute(const std::string& name, std::string_view type, const std::vector<T>& values,
                     std::string_view members = "{}") {
    set_in_primitive("/attributes/" + name, add_accessor(type, values, members));
  }

  /// Makes it the base colour of the triangle's material.
  void add_image(std::string_view bytes);

  [[nodiscard]] const std::string& buffer() const { return buffer_; }
  [[nodiscard]] std::string json() const;
  [[nodiscard]] std::string glb() const;
  [[nodiscard]] const Scratch& scratch() const { return scratch_; }

  /// Saves it as model.glb, or saves `contents` so, and reads that. The test fails if a promise is broken.
  scene::Model read() { return read(glb()); }
  scene::Model read(std::string_view contents);
  scene::Primitive read_primitive() { return read().meshes.at(0).primitives.at(0); }
  std::string error() { return error(glb()); }
  std::string error(std::string_view contents);

  /// From the last reading.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  inline static const std::string primitive_place = "/meshes/0/primitives/0";

  template <class T>
  static int component_type() {
    if (std::is_floating_point_v<T>) return 5126;
    const int signed_code = 5120 + 2 * std::countr_zero(sizeof(T));
    return std::is_signed_v<T> ? signed_code : signed_code + 1;
  }

  int add_accessor(std::string_view type, int code, std::string_view bytes, std::size_t value_count,
                   std::string_view members);

  Scratch scratch_;
  std::shared_ptr<nlohmann::json> json_;
  std::string buffer_;
  std::vector<std::string> warnings_;
};

}  // namespace rushlight::test
