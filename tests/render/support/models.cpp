#include "render/support/models.hpp"

#include <numbers>

#include "renderer/api/internals.hpp"

namespace rushlight::test {
namespace {

void add_quad(scene::Primitive& shape, vec3 centre, vec3 right, vec3 up) {
  const auto first = static_cast<uint>(shape.positions.size());
  shape.uv_sets.resize(1);
  for (const vec2 uv : {vec2(0, 1), vec2(1, 1), vec2(1, 0), vec2(0, 0)}) {
    shape.positions.push_back(centre + right * (2 * uv.x - 1) + up * (1 - 2 * uv.y));
    shape.normals.push_back(glm::normalize(glm::cross(right, up)));
    shape.uv_sets[0].push_back(uv);
  }
  for (const uint corner : {0, 1, 2, 0, 2, 3}) shape.indices.push_back(first + corner);
}

}  // namespace

scene::Primitive quad(vec3 centre, vec3 right, vec3 up) {
  scene::Primitive shape;
  add_quad(shape, centre, right, up);
  return shape;
}

scene::Primitive ground(float half_side, float height) {
  return quad({0, height, 0}, {half_side, 0, 0}, {0, 0, -half_side});
}

scene::Primitive box(vec3 centre, vec3 half_extent) {
  const mat3 unit(1);
  scene::Primitive shape;
  for (int axis = 0; axis < 3; ++axis) {
    for (const float side : {-1.0F, 1.0F}) {
      add_quad(shape, centre + side * unit[axis] * half_extent, side * unit[(axis + 1) % 3] * half_extent,
               unit[(axis + 2) % 3] * half_extent);
    }
  }
  return shape;
}

scene::Primitive sphere(vec3 centre, float radius, uint rings) {
  const uint columns = 2 * rings + 1;
  scene::Primitive shape{.uv_sets = {{}}};
  for (uint vertex = 0; vertex < columns * (rings + 1); ++vertex) {
    const uvec2 cell(vertex % columns, vertex / columns);
    const vec2 uv = vec2(cell) / vec2(columns - 1, rings);
    const vec2 angles = uv * vec2(2, 1) * std::numbers::pi_v<float>;
    const float ring_radius = std::sin(angles.y);
    shape.normals.emplace_back(std::sin(angles.x) * ring_radius, std::cos(angles.y), std::cos(angles.x) * ring_radius);
    shape.positions.push_back(centre + radius * shape.normals.back());
    shape.uv_sets[0].push_back(uv);
    if (cell.x + 1 == columns || cell.y == rings) continue;
    for (const uint step : {0U, columns, columns + 1, 0U, columns + 1, 1U}) shape.indices.push_back(vertex + step);
  }
  return shape;
}

scene::Material matt(vec3 albedo) {
  return {.base_colour = vec4(albedo, 1), .metallic = 0, .specular_weight = 0};
}

scene::Material metal(vec3 colour, float roughness) {
  return {.base_colour = vec4(colour, 1), .roughness = roughness};
}

scene::Material glowing(vec3 radiance) {
  scene::Material material = matt(vec3(0));
  material.emission = radiance;
  return material;
}

scene::Model assemble(const std::vector<Piece>& pieces) {
  scene::Model model;
  for (const Piece& piece : pieces) {
    const auto index = static_cast<uint>(model.nodes.size());
    model.nodes.push_back({.mesh = index});
    model.meshes.push_back({.primitives = {piece.shape}});
    model.meshes.back().primitives.front().material = index;
    model.materials.push_back(piece.material);
  }
  return model;
}

Model baked(scene::Model model) {
  return Internals::model_from(bake::bake_model(std::move(model)));
}

Model model_of(const std::vector<Piece>& pieces) {
  return baked(assemble(pieces));
}

}  // namespace rushlight::test
