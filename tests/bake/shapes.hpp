#pragma once

#include <cmath>
#include <functional>
#include <numbers>
#include <vector>

#include "bake/baked_model.hpp"

namespace rushlight::test {

/// A sheet of `cells`² squares over the unit square of UVs. It faces +Z if u runs along +X and v along -Y.
inline scene::Primitive sheet(uint cells, const std::function<vec3(vec2)>& position_at) {
  scene::Primitive mesh{.uv_sets = {{}}};
  for (uint row = 0; row <= cells; ++row) {
    for (uint column = 0; column <= cells; ++column) {
      const vec2 uv = vec2(column, row) / static_cast<float>(cells);
      mesh.positions.push_back(position_at(uv));
      mesh.uv_sets[0].push_back(uv);
      const uint here = row * (cells + 1) + column;
      const uint below = here + cells + 1;
      if (row < cells && column < cells) {
        mesh.indices.insert(mesh.indices.end(), {here, below, here + 1, here + 1, below, below + 1});
      }
    }
  }
  return mesh;
}

inline scene::Primitive flat_sheet(uint cells) {
  return sheet(cells, [](vec2 uv) { return vec3(uv.x, -uv.y, 0); });
}

/// Closed, with a seam in its UVs.
inline scene::Primitive sphere(uint cells, float radius = 1) {
  scene::Primitive mesh = sheet(cells, [&](vec2 uv) {
    const float around = 2 * std::numbers::pi_v<float> * glm::fract(uv.x);
    const float down = std::numbers::pi_v<float> * uv.y;
    const float ring = uv.y == 1 ? 0 : std::sin(down);
    return vec3(ring * std::sin(around), std::cos(down), ring * std::cos(around)) * radius + 0.0F;
  });
  for (const vec3 position : mesh.positions) {
    mesh.normals.push_back(position / radius);
  }
  return mesh;
}

inline scene::Material material_with(scene::Slot slot, const scene::TextureUse& use = {}) {
  scene::Material material;
  material.texture(slot) = use;
  return material;
}

inline bake::BakedPrimitive baked(scene::Primitive primitive, const scene::Material& material = {}) {
  const scene::Image white{.size = {1, 1}, .rgba = {255, 255, 255, 255}};
  return bake::bake_model({.meshes = {{{std::move(primitive)}}}, .materials = {material}, .images = {white}})
      .meshes[0][0];
}

inline std::vector<uvec3> triangles_of(const bake::BakedPrimitive& primitive, const bake::Meshlet& meshlet) {
  std::vector<uvec3> triangles(meshlet.triangle_count);
  for (uint i = 0; i < meshlet.triangle_count; ++i) {
    for (int corner = 0; corner < 3; ++corner) {
      const uint local = primitive.meshlet_triangles.at(meshlet.first_triangle + i) >> (8 * corner) & 255;
      triangles[i][corner] = primitive.meshlet_vertices.at(meshlet.first_vertex + local);
    }
  }
  return triangles;
}

inline std::vector<uvec3> triangles_of(const bake::BakedPrimitive& primitive, const bake::Lod& lod) {
  std::vector<uvec3> triangles;
  for (uint i = 0; i < lod.meshlet_count; ++i) {
    triangles.append_range(triangles_of(primitive, primitive.meshlets.at(lod.first_meshlet + i)));
  }
  return triangles;
}

/// The matrix whose columns are a triangle's corners' values.
inline mat3 corners_of(uvec3 triangle, const std::vector<vec3>& values) {
  return {values.at(triangle.x), values.at(triangle.y), values.at(triangle.z)};
}

/// Twice the area long.
inline vec3 face_normal(const mat3& corners) {
  return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

}  // namespace rushlight::test
