#include "import/gltf/accessors.hpp"

#include <cmath>
#include <limits>
#include <type_traits>
#include <utility>

#include "import/limits.hpp"

namespace rushlight::import::gltf {

namespace {

/// Calls `visit` with a value of the component's own type.
template <class Visit>
auto with_type(Component component, const Visit& visit) {
  switch (component) {
    case Component::int8:
      return visit(std::int8_t{});
    case Component::uint8:
      return visit(std::uint8_t{});
    case Component::int16:
      return visit(std::int16_t{});
    case Component::uint16:
      return visit(std::uint16_t{});
    case Component::int32:
      return visit(std::int32_t{});
    case Component::uint32:
      return visit(std::uint32_t{});
    case Component::float32:
      return visit(float{});
  }
  std::unreachable();
}

Component component_of(const Field& type) {
  using enum Component;
  return type.code<Component>(
      {{5120, int8}, {5121, uint8}, {5122, int16}, {5123, uint16}, {5125, uint32}, {5126, float32}});
}

Component index_component_of(const Field& type) {
  using enum Component;
  return type.code<Component>({{5121, uint8}, {5123, uint16}, {5125, uint32}});
}

template <class Value, class Stored>
Value converted(Stored stored, bool normalised) {
  if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Value>) {
    constexpr auto full_scale = static_cast<Value>(std::numeric_limits<Stored>::max());
    if (normalised) return std::max(static_cast<Value>(stored) / full_scale, Value(-1));
  }
  return static_cast<Value>(stored);
}

template <class Value>
std::vector<Value> unpack(const Elements& elements, bool normalised) {
  std::vector<Value> values(elements.count * elements.width);
  with_type(elements.component, [&]<class Stored>(Stored) {
    for (std::size_t i = 0; i < elements.count; ++i) {
      const std::byte* element = &elements.bytes[i * elements.stride];
      for (uint part = 0; part < elements.width; ++part) {
        values[i * elements.width + part] = converted<Value>(load<Stored>(element + part * sizeof(Stored)), normalised);
      }
    }
  });
  return values;
}

/// Fills in the bytes and the stride from the `bufferView` and `byteOffset` of `owner`.
///
/// No column is ever padded: only MAT2 and MAT3 can be, and nothing that is drawn has those types.
Elements locate(const Document& document, const Field& owner, Elements elements) {
  const Field view = owner["bufferView"].item_of(document["bufferViews"]);
  const Bytes bytes = document.view_bytes(owner["bufferView"]);
  const std::size_t size = elements.width * with_type(elements.component, [](auto value) { return sizeof value; });
  const std::uint64_t given_stride = view["byteStride"].whole_or(0);
  elements.stride = given_stride == 0 ? size : given_stride;
  if (elements.stride < size)
    owner.fail("has elements of {} bytes, more than the byteStride of {}", size, view.place());
  if (elements.count == 0) return elements;

  const std::uint64_t offset = owner["byteOffset"].whole_or(0);
  const std::uint64_t end = offset + (elements.count - 1) * elements.stride + size;
  if (end > bytes.size()) {
    owner.fail("its {} elements end at byte {}, but {} has {} bytes", elements.count, end, view.place(), bytes.size());
  }
  elements.bytes = bytes.subspan(offset, end - offset);
  return elements;
}

template <class Value>
void apply_sparse(const Document& document, const Field& sparse, Elements layout, bool normalised,
                  std::vector<Value>& values) {
  const std::size_t total = std::exchange(layout.count, sparse["count"].whole());
  if (layout.count > total) sparse["count"].fail("is {}, but the accessor has {} elements", layout.count, total);

  const Field indices = sparse["indices"];
  const Elements index_layout{.component = index_component_of(indices["componentType"]), .count = layout.count};
  const auto targets = unpack<uint>(locate(document, indices, index_layout), false);
  const auto replacements = unpack<Value>(locate(document, sparse["values"], layout), normalised);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const std::size_t target = targets[i];
    if (target >= total) indices.fail("names element {}, but the accessor has {}", target, total);
    std::copy_n(&replacements[i * layout.width], layout.width, &values[target * layout.width]);
  }
}

template <class Value>
std::vector<Value> read_values(const Document& document, const Field& accessor, Component component, bool normalised) {
  const Elements layout{.component = component, .width = width_of(accessor), .count = count_of(accessor)};
  std::vector<Value> values;
  if (accessor["bufferView"]) {
    values = unpack<Value>(locate(document, accessor, layout), normalised);
  } else if (layout.count <= max_unstored_elements) {
    values.resize(layout.count * layout.width);
  } else {
    accessor.fail("has {} elements, and the limit without a bufferView is {}", layout.count, max_unstored_elements);
  }
  if (const Field sparse = accessor["sparse"]) apply_sparse(document, sparse, layout, normalised, values);
  return values;
}

void check_type(const Field& accessor, const Shape& shape) {
  const std::string_view type = accessor["type"].text();
  if (type == shape.type || type == shape.other_type) return;
  accessor["type"].fail_expecting(shape.other_type.empty() ? std::string(shape.type)
                                                           : std::format("{} or {}", shape.type, shape.other_type));
}

/// `read` is given the accessor and whether it is normalised, and returns its values.
template <class Read>
Floats checked_floats(const Document& document, const Field& reference, const Shape& shape, const Read& read) {
  const Field accessor = reference.item_of(document["accessors"]);
  return naming(reference.place(), [&] {
    check_type(accessor, shape);
    const bool normalised = accessor["normalized"].flag_or(false) || shape.always_normalised;
    Floats floats{.width = width_of(accessor), .values = read(accessor, normalised)};
    const auto fault = std::ranges::find_if(floats.values, [](float value) { return !std::isfinite(value); });
    if (fault != floats.values.end()) {
      const auto element = (fault - floats.values.begin()) / floats.width;
      accessor.fail("element {} is {}", element, std::isnan(*fault) ? "NaN" : "infinite");
    }
    return floats;
  });
}

}  // namespace

uint width_of(const Field& accessor) {
  return accessor["type"].word<uint>(
      {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT2", 4}, {"MAT3", 9}, {"MAT4", 16}});
}

std::size_t count_of(const Field& accessor) {
  const std::uint64_t count = accessor["count"].whole();
  if (count > max_accessor_elements) accessor["count"].fail("is {}, and the limit is {}", count, max_accessor_elements);
  return count;
}

Floats read_floats(const Document& document, const Field& reference, const Shape& shape) {
  return checked_floats(document, reference, shape, [&](const Field& accessor, bool normalised) {
    return read_values<float>(document, accessor, component_of(accessor["componentType"]), normalised);
  });
}

Floats read_floats(const Document& document, const Field& reference, const Shape& shape, const Elements& elements) {
  return checked_floats(document, reference, shape, [&](const Field& accessor, bool normalised) {
    if (width_of(accessor) != elements.width) {
      accessor.fail("has {} components, but its compressed data has {}", width_of(accessor), elements.width);
    }
    return unpack<float>(elements, normalised);
  });
}

std::vector<uint> read_indices(const Document& document, const Field& reference) {
  const Field accessor = reference.item_of(document["accessors"]);
  return naming(reference.place(), [&] {
    check_type(accessor, {.type = "SCALAR"});
    return read_values<uint>(document, accessor, index_component_of(accessor["componentType"]), false);
  });
}

}  // namespace rushlight::import::gltf
