#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "import/gltf/document.hpp"

namespace rushlight::import::gltf {

enum class Component : std::uint8_t { int8, uint8, int16, uint16, int32, uint32, float32 };

/// Elements as they are stored. `bytes` holds all `count` of them.
struct Elements {
  Bytes bytes{};
  Component component = Component::float32;
  uint width = 1;  ///< Components an element.
  std::size_t stride = 0;
  std::size_t count = 0;
};

/// What the user of an accessor accepts. Any component type will do, which covers KHR_mesh_quantization.
struct Shape {
  std::string_view type{};
  std::string_view other_type{};
  bool always_normalised = false;  ///< For values whose integers mean nothing else, should the flag be missing.
};

/// Finite values, element after element.
struct Floats {
  uint width = 1;
  std::vector<float> values{};

  [[nodiscard]] std::size_t count() const { return values.size() / width; }

  /// Each element as a GLM vector or matrix. Components past `width` are those of `padding`.
  template <class Element>
  [[nodiscard]] std::vector<Element> as(const Element& padding = Element(0)) const {
    const std::size_t size = std::min(sizeof(Element), width * sizeof(float));
    std::vector<Element> elements(count(), padding);
    for (std::size_t i = 0; i < elements.size(); ++i) {
      std::memcpy(static_cast<void*>(&elements[i]), &values[i * width], size);
    }
    return elements;
  }
};

/// Components an element.
uint width_of(const Field& accessor);
std::size_t count_of(const Field& accessor);

/// `reference` is the field that holds the accessor's index. An error names it, and then the place of the fault.
Floats read_floats(const Document& document, const Field& reference, const Shape& shape);
std::vector<uint> read_indices(const Document& document, const Field& reference);

/// For an accessor whose elements were decompressed elsewhere.
Floats read_floats(const Document& document, const Field& reference, const Shape& shape, const Elements& elements);

}  // namespace rushlight::import::gltf
