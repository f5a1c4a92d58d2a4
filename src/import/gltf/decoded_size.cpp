// An accessor is copied for each of its users, so a small file can ask for any amount of memory.

#include "import/gltf/accessors.hpp"
#include "import/gltf/meshopt.hpp"
#include "import/gltf/primitives.hpp"
#include "import/gltf/stages.hpp"
#include "import/limits.hpp"

namespace rushlight::import::gltf {

namespace {

class Tally {
 public:
  explicit Tally(const Field& root) : accessors_(root["accessors"]) {}

  void add(const Field& place, std::uint64_t count, std::uint64_t bytes_each) {
    const bool fits = bytes_each == 0 || count <= (max_decoded_bytes - bytes_) / bytes_each;
    if (!fits) place.fail("takes the meshes and animations past the limit of {} GiB", max_decoded_bytes >> 30);
    bytes_ += count * bytes_each;
  }

  /// Values are decoded to 4 bytes each.
  void add_accessor(const Field& reference) {
    if (!reference) return;
    const Field accessor = reference.item_of(accessors_);
    add(reference, count_of(accessor), width_of(accessor) * sizeof(float));
  }

  void add_attributes(const Field& attributes) {
    for (const std::string_view name : attributes.keys()) {
      if (!name.starts_with("TEXCOORD_")) add_accessor(attributes[name]);
    }
    // Coordinates are counted by their numbering, because gaps in it are filled.
    if (const Field positions = attributes["POSITION"]) {
      add(attributes, count_of(positions.item_of(accessors_)), set_count(attributes, "TEXCOORD_") * sizeof(vec2));
    }
  }

  /// Returns how many morph weights each of its nodes has.
  uint add_mesh(const Field& mesh) {
    uint morph_weights = 0;
    for (const Field& primitive : mesh["primitives"].items()) {
      add_accessor(primitive["indices"]);
      add_attributes(primitive["attributes"]);
      for (const Field& target : primitive["targets"].items()) {
        add_attributes(target);
      }
      morph_weights = std::max(morph_weights, primitive["targets"].size());
    }
    return morph_weights;
  }

  void add_instances(const Field& attributes) {
    std::size_t count = 0;
    for (const std::string_view name : attributes.keys()) {
      count = std::max(count, count_of(attributes[name].item_of(accessors_)));
    }
    add(attributes, count, sizeof(mat4));
  }

 private:
  Field accessors_;
  std::uint64_t bytes_ = 0;
};

}  // namespace

void check_decoded_size(const Field& root) {
  Tally tally(root);
  for (const Field& view : root["bufferViews"].items()) {
    if (const Field packed = meshopt_extension(view)) {
      tally.add(packed, packed["count"].whole(), packed["byteStride"].whole());
    }
  }

  const Field meshes = root["meshes"];
  std::vector<uint> morph_weights;
  for (const Field& mesh : meshes.items()) {
    morph_weights.push_back(tally.add_mesh(mesh));
  }
  for (const Field& node : root["nodes"].items()) {
    if (!node["mesh"]) continue;
    tally.add(node, morph_weights[node["mesh"].index_into(meshes)], sizeof(float));
    tally.add_instances(node.extension("EXT_mesh_gpu_instancing")["attributes"]);
  }

  for (const Field& skin : root["skins"].items()) {
    tally.add_accessor(skin["inverseBindMatrices"]);
  }
  for (const Field& animation : root["animations"].items()) {
    for (const Field& channel : animation["channels"].items()) {
      const Field sampler = channel["sampler"].item_of(animation["samplers"]);
      tally.add_accessor(sampler["input"]);
      tally.add_accessor(sampler["output"]);
    }
  }
}

}  // namespace rushlight::import::gltf
