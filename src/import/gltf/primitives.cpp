#include "import/gltf/primitives.hpp"

#include <numeric>

#include "import/gltf/accessors.hpp"
#include "import/gltf/draco.hpp"
#include "import/gltf/repair.hpp"
#include "import/gltf/topology.hpp"
#include "import/limits.hpp"

namespace rushlight::import::gltf {

namespace {

constexpr Shape pair_shape{.type = "VEC2"};
constexpr Shape triple_shape{.type = "VEC3"};
constexpr Shape quadruple_shape{.type = "VEC4"};
constexpr Shape colour_shape{.type = "VEC3", .other_type = "VEC4", .always_normalised = true};
constexpr Shape weight_shape{.type = "VEC4", .always_normalised = true};
/// The specification asks for VEC3, but some exporters keep the tangent's w.
constexpr Shape tangent_offset_shape{.type = "VEC3", .other_type = "VEC4"};

constexpr uint influences_per_set = 4;
constexpr float max_joint = 65535;

/// The attributes of a primitive or of a morph target, wherever they are stored.
struct Attributes {
  const Document& document;
  Field references;
  const DracoGeometry& compressed;
  std::optional<std::size_t> vertex_count{};  ///< Every attribute has to have it, once it is known.

  /// Empty if there is no such attribute.
  [[nodiscard]] Floats read(std::string_view name, const Shape& shape) const {
    const Field reference = references[name];
    if (!reference) return {};
    const auto decoded = compressed.attributes.find(name);
    Floats floats = decoded == compressed.attributes.end()
                        ? read_floats(document, reference, shape)
                        : read_floats(document, reference, shape, decoded->second.elements());
    if (vertex_count && floats.count() != vertex_count) {
      reference.fail("has {} elements, but the primitive has {} vertices", floats.count(), *vertex_count);
    }
    return floats;
  }
};

std::vector<std::vector<vec2>> read_uv_sets(const Attributes& attributes) {
  std::vector<std::vector<vec2>> sets(set_count(attributes.references, "TEXCOORD_"));
  for (uint set = 0; set < sets.size(); ++set) {
    sets[set] = attributes.read(std::format("TEXCOORD_{}", set), pair_shape).as<vec2>();
    sets[set].resize(*attributes.vertex_count, vec2(0));  // Fills a gap in the numbering.
  }
  return sets;
}

void read_influences(const Attributes& attributes, scene::Primitive& primitive) {
  const uint sets = std::max(set_count(attributes.references, "JOINTS_"), set_count(attributes.references, "WEIGHTS_"));
  for (uint set = 0; set < sets; ++set) {
    const auto has = [&](std::string_view name) { return attributes.references[std::format("{}_{}", name, set)]; };
    if (!has("JOINTS") || !has("WEIGHTS")) attributes.references.fail("needs both JOINTS_{0} and WEIGHTS_{0}", set);
  }

  primitive.influences_per_vertex = sets * influences_per_set;
  primitive.influences.resize(*attributes.vertex_count * primitive.influences_per_vertex);
  for (uint set = 0; set < sets; ++set) {
    const std::string joints_name = std::format("JOINTS_{}", set);
    const std::vector<float> joints = attributes.read(joints_name, quadruple_shape).values;
    const std::vector<float> weights = attributes.read(std::format("WEIGHTS_{}", set), weight_shape).values;
    for (std::size_t i = 0; i < joints.size(); ++i) {
      const std::size_t vertex = i / influences_per_set;
      const bool possible = joints[i] >= 0 && joints[i] <= max_joint;
      if (!possible && weights[i] > 0) {
        attributes.references[joints_name].fail("vertex {} names joint {}", vertex, joints[i]);
      }
      const std::size_t slot = (vertex * sets + set) * influences_per_set + i % influences_per_set;
      primitive.influences[slot] = {.joint = possible ? static_cast<uint>(joints[i]) : 0, .weight = weights[i]};
    }
  }
}

std::vector<scene::MorphTarget> read_morph_targets(const Document& document, const Field& targets,
                                                   std::size_t vertex_count) {
  const DracoGeometry never_compressed;
  std::vector<scene::MorphTarget> morph_targets;
  for (const Field& target : targets.items()) {
    const Attributes offsets{document, target, never_compressed, vertex_count};
    morph_targets.push_back({
        .positions = offsets.read("POSITION", triple_shape).as<vec3>(),
        .normals = offsets.read("NORMAL", triple_shape).as<vec3>(),
        .tangents = offsets.read("TANGENT", tangent_offset_shape).as<vec3>(),
    });
  }
  return morph_targets;
}

/// `decompressed` comes first, then the primitive's accessor, then every vertex in order.
std::vector<uint> read_checked_indices(const Document& document, const Field& reference,
                                       const std::vector<uint>& decompressed, std::size_t vertex_count) {
  std::vector<uint> indices = decompressed;
  if (decompressed.empty() && reference) {
    indices = read_indices(document, reference);
  } else if (decompressed.empty()) {
    indices.resize(vertex_count);
    std::ranges::iota(indices, 0U);
  }
  const auto fault = std::ranges::find_if(indices, [&](uint index) { return index >= vertex_count; });
  if (fault != indices.end()) {
    reference.fail("index {} names vertex {}, but there are {} vertices", fault - indices.begin(), *fault,
                   vertex_count);
  }
  return indices;
}

}  // namespace

uint set_count(const Field& attributes, std::string_view prefix) {
  uint count = 0;
  for (const std::string_view name : attributes.keys()) {
    const auto set = name.starts_with(prefix) ? parse_number<uint>(name.substr(prefix.size())) : std::nullopt;
    if (!set) continue;
    if (*set >= max_attribute_sets) attributes[name].fail("is past the limit of {} sets", max_attribute_sets);
    count = std::max(count, *set + 1);
  }
  return count;
}

scene::Primitive read_primitive(const Document& document, const Field& source) {
  if (!source["attributes"]) source["attributes"].fail_expecting("an object");
  const Field extension = source.extension("KHR_draco_mesh_compression");
  const DracoGeometry compressed = extension ? decode_draco(document, extension) : DracoGeometry();
  Attributes attributes{document, source["attributes"], compressed};

  scene::Primitive primitive;
  primitive.positions = attributes.read("POSITION", triple_shape).as<vec3>();
  const std::size_t vertex_count = primitive.positions.size();
  if (vertex_count == 0) return {};
  attributes.vertex_count = vertex_count;

  // Draco returns separate triangles even for a primitive that is marked as a strip.
  const Mode mode = compressed.triangles.empty() ? mode_of(source) : Mode::triangles;
  primitive.topology = topology_of(mode);
  primitive.indices =
      unroll(mode, read_checked_indices(document, source["indices"], compressed.triangles, vertex_count));
  primitive.normals = attributes.read("NORMAL", triple_shape).as<vec3>();
  primitive.tangents = attributes.read("TANGENT", quadruple_shape).as<vec4>();
  primitive.colours = attributes.read("COLOR_0", colour_shape).as(vec4(1));
  primitive.uv_sets = read_uv_sets(attributes);
  read_influences(attributes, primitive);
  primitive.morph_targets = read_morph_targets(document, source["targets"], vertex_count);
  repair(primitive);
  return primitive;
}

}  // namespace rushlight::import::gltf
