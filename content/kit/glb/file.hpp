#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <span>
#include <vector>

#include "kit/model.hpp"

namespace rushlight::kit::glb {

using Json = nlohmann::json;

enum class Component : std::uint16_t { i8 = 5120, u8 = 5121, u32 = 5125, f32 = 5126 };
enum class Target : std::uint16_t { none = 0, vertices = 34962, indices = 34963 };

inline Json array_of(dvec3 v) {
  return {v.x, v.y, v.z};
}

/// A binary glTF in the making.
class File {
 public:
  /// Appends to one of the top-level lists, and returns the item's index.
  std::size_t add(const char* list, Json item);

  std::size_t add_node(Json node, std::optional<std::size_t> parent = {});
  std::size_t add_light(Json light);

  /// `fields` holds at least the accessor's type.
  template <class Element>
  std::size_t add_accessor(const std::vector<Element>& elements, Component component, Json fields,
                           Target target = Target::none) {
    fields["bufferView"] = add_view(std::as_bytes(std::span(elements)), sizeof(Element), target);
    fields["componentType"] = component;
    fields["count"] = elements.size();
    return add("accessors", std::move(fields));
  }

  /// Appends to a top-level list unless an equal item is there.
  std::size_t add_once(const char* list, const Json& item);

  /// Declares an extension, and returns its place in `owner`.
  Json& extend(Json& owner, const char* extension);

  std::vector<std::byte> finish();

 private:
  /// Appends to the binary chunk, and says where.
  Json stored(std::span<const std::byte> bytes);
  std::size_t add_view(std::span<const std::byte> bytes, std::size_t stride, Target target);

  Json root_{{"asset", {{"version", "2.0"}, {"generator", "Rushlight"}}},
             {"extensionsUsed", Json::array({"KHR_mesh_quantization"})},
             {"extensionsRequired", Json::array({"KHR_mesh_quantization", "EXT_meshopt_compression"})},
             {"scene", 0}};
  std::vector<std::byte> binary_;
  std::size_t decoded_size_ = 0;
};

/// Each returns the index of what it adds.
std::size_t add_material(File& file, const Material& material);
std::size_t add_mesh(File& file, const Part& part, bool skinned);

/// The joints, their skin and their clips. They must be the first nodes, so that a joint's index is its node's.
void add_rig(File& file, const Model& model);

}  // namespace rushlight::kit::glb
