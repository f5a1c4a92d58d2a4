#include "import/gltf/transforms.hpp"

#include <glm/gtc/quaternion.hpp>
#include <limits>

#include "import/gltf/accessors.hpp"

namespace rushlight::import::gltf {

namespace {

dmat4 matrix_of(dvec3 translation, dquat rotation, dvec3 scale) {
  const dmat3 axes = glm::mat3_cast(rotation);
  return {dvec4(axes[0] * scale.x, 0), dvec4(axes[1] * scale.y, 0), dvec4(axes[2] * scale.z, 0), dvec4(translation, 1)};
}

/// The bottom row is taken to be 0, 0, 0, 1, as the specification demands.
dmat4 read_matrix(const Field& source) {
  const std::vector<double> values = source.numbers(16);
  dmat4 matrix(1);
  for (int column = 0; column < 4; ++column) {
    for (int row = 0; row < 3; ++row) {
      matrix[column][row] = values[4 * column + row];
    }
  }
  return matrix;
}

}  // namespace

dquat unit_rotation(dvec4 xyzw) {
  const double length = glm::length(xyzw);
  return length < 1e-30 ? dquat(1, 0, 0, 0) : dquat(xyzw.w, xyzw.x, xyzw.y, xyzw.z) / length;
}

void read_transform(const Field& source, scene::Node& node) {
  // An identity matrix gives way, since some exporters write one beside the real transform.
  const dmat4 matrix = source["matrix"] ? read_matrix(source["matrix"]) : dmat4(1);
  if (matrix != dmat4(1)) {
    node.matrix = matrix;
    return;
  }
  node.translation = source["translation"].vector_or(node.translation);
  node.rotation = unit_rotation(source["rotation"].vector_or(dvec4(0, 0, 0, 1)));
  node.scale = source["scale"].vector_or(node.scale);
}

dmat4 parent_from_node(const scene::Node& node) {
  return node.matrix ? *node.matrix : matrix_of(node.translation, node.rotation, node.scale);
}

void split_matrix(scene::Node& node) {
  if (!node.matrix) return;
  dmat3 axes(*node.matrix);
  node.translation = dvec3((*node.matrix)[3]);
  node.scale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
  if (glm::determinant(axes) < 0) node.scale.x *= -1;
  for (int axis = 0; axis < 3; ++axis) {
    if (node.scale[axis] != 0) axes[axis] /= node.scale[axis];
  }
  node.rotation = glm::normalize(glm::quat_cast(axes));
  node.matrix.reset();
}

bool fits_in_floats(const dmat4& matrix) {
  const dvec4 largest(std::numeric_limits<float>::max());
  for (int column = 0; column < 4; ++column) {
    if (!glm::all(glm::lessThanEqual(glm::abs(matrix[column]), largest))) return false;
  }
  return true;
}

std::vector<mat4> read_instances(const Document& document, const Field& attributes) {
  const std::vector<std::string_view> names = attributes.keys();
  if (names.empty()) attributes.fail_expecting("an object with TRANSLATION, ROTATION or SCALE");
  const std::size_t count = count_of(attributes[names.front()].item_of(document["accessors"]));

  const auto read = [&](std::string_view name, std::string_view type) {
    if (!attributes[name]) return std::vector<vec4>();
    const Floats floats = read_floats(document, attributes[name], {.type = type});
    if (floats.count() != count) {
      attributes[name].fail("has {} elements, but {} has {}", floats.count(), excerpt(names.front()), count);
    }
    return floats.as<vec4>();
  };
  const std::vector<vec4> translations = read("TRANSLATION", "VEC3");
  const std::vector<vec4> rotations = read("ROTATION", "VEC4");
  const std::vector<vec4> scales = read("SCALE", "VEC3");
  // Copies that nothing sets apart would all be drawn in the same place.
  if (translations.empty() && rotations.empty() && scales.empty() && count > 0) return {mat4(1)};

  std::vector<mat4> instances(count);
  for (std::size_t i = 0; i < count; ++i) {
    const dvec3 translation = translations.empty() ? dvec3(0) : dvec3(translations[i]);
    const dquat rotation = unit_rotation(rotations.empty() ? dvec4(0, 0, 0, 1) : dvec4(rotations[i]));
    const dmat4 matrix = matrix_of(translation, rotation, scales.empty() ? dvec3(1) : dvec3(scales[i]));
    if (!fits_in_floats(matrix)) attributes.fail("instance {} is too large for 32-bit floats", i);
    instances[i] = matrix;
  }
  return instances;
}

}  // namespace rushlight::import::gltf
