#include <meshoptimizer.h>

#include <limits>

#include "kit/glb/file.hpp"

namespace rushlight::kit::glb {

namespace {

template <class Integer>
glm::vec<4, Integer> normalised(vec4 value) {
  return glm::round(value * static_cast<float>(std::numeric_limits<Integer>::max()));
}

Json attributes_of(File& file, const Mesh& mesh, bool skinned) {
  const auto attribute = [&](Component component, Json fields, const auto& element_of) {
    std::vector<decltype(element_of(Vertex{}))> elements;
    elements.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) elements.push_back(element_of(vertex));
    return file.add_accessor(elements, component, std::move(fields), Target::vertices);
  };
  Box bounds;
  for (const Vertex& vertex : mesh.vertices) bounds.include(vertex.position);
  const Json box{{"type", "VEC3"}, {"min", array_of(bounds.min)}, {"max", array_of(bounds.max)}};
  const Json fractions{{"type", "VEC3"}, {"normalized", true}};

  Json attributes;
  attributes["POSITION"] = attribute(Component::f32, box, [](const Vertex& vertex) { return vertex.position; });
  attributes["NORMAL"] = attribute(
      Component::i8, fractions, [](const Vertex& vertex) { return normalised<std::int8_t>(vec4(vertex.normal, 0)); });
  attributes["TEXCOORD_0"] =
      attribute(Component::f32, {{"type", "VEC2"}}, [](const Vertex& vertex) { return vertex.uv; });
  attributes["COLOR_0"] = attribute(Component::u8, {{"type", "VEC4"}, {"normalized", true}}, [](const Vertex& vertex) {
    return normalised<std::uint8_t>(glm::clamp(vec4(vertex.colour, vertex.coat), 0.0F, 1.0F));
  });
  if (!skinned) return attributes;
  attributes["JOINTS_0"] =
      attribute(Component::u8, {{"type", "VEC4"}}, [](const Vertex& vertex) { return vertex.joints; });
  attributes["WEIGHTS_0"] =
      attribute(Component::f32, {{"type", "VEC4"}}, [](const Vertex& vertex) { return vertex.weights; });
  return attributes;
}

/// In the order that compresses best, with the digits that nobody could see rounded to zeros.
Mesh prepared(Mesh mesh, float metres_per_tile) {
  constexpr float steps = 1 << 14;  // In a metre, and in a tile.
  meshopt_optimizeVertexCache(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), mesh.vertices.size());
  mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), mesh.indices.data(), mesh.indices.size(),
                                                   mesh.vertices.data(), mesh.vertices.size(), sizeof(Vertex)));
  for (Vertex& vertex : mesh.vertices) {
    vertex.position = glm::round(vertex.position * steps) / steps;
    vertex.uv = glm::round(vertex.uv / metres_per_tile * steps) / steps;
  }
  return mesh;
}

}  // namespace

std::size_t add_mesh(File& file, const Part& part, bool skinned) {
  const Mesh mesh = prepared(part.mesh, part.material.textures ? part.material.textures->metres : 1);
  const Json primitive{
      {"attributes", attributes_of(file, mesh, skinned)},
      {"indices", file.add_accessor(mesh.indices, Component::u32, {{"type", "SCALAR"}}, Target::indices)},
      {"material", add_material(file, part.material)}};
  return file.add("meshes", {{"name", part.material.name}, {"primitives", Json::array({primitive})}});
}

}  // namespace rushlight::kit::glb
