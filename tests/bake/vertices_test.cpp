#include "bake/vertices.hpp"

#include <gtest/gtest.h>

#include "bake/shapes.hpp"

namespace rushlight::test {
namespace {

const scene::Material normal_mapped = material_with(scene::Slot::normal);

void expect_all_tangents(const bake::BakedPrimitive& primitive, vec4 expected) {
  ASSERT_EQ(primitive.vertices.tangents.size(), primitive.vertices.positions.size());
  for (const vec4 tangent : primitive.vertices.tangents) {
    EXPECT_NEAR(glm::distance(tangent, expected), 0, 1e-5);
  }
}

TEST(Vertices, WeldingMergesOnlyWhatIsEqualInEveryAttribute) {
  scene::Primitive mesh = flat_sheet(4);
  bake::unweld(mesh);
  mesh.morph_targets.assign(40, {.positions = std::vector(mesh.positions.size(), vec3(0))});
  EXPECT_EQ(baked(mesh).vertices.positions.size(), 25U);
  EXPECT_TRUE(baked(mesh).vertices.normals.empty());

  mesh.morph_targets.back().positions[1].z = 1;
  mesh.morph_targets.front().positions[2].z = 1;
  EXPECT_EQ(baked(mesh).vertices.positions.size(), 27U);
}

TEST(Vertices, BoundsCoverUsedVerticesJointsAndMorphs) {
  const bake::BakedPrimitive primitive =
      baked({.indices = {0, 1, 2},
             .positions = {{1, 0, 0}, {0, 2, 0}, {0, 0, 3}, {99, 99, 99}},
             .influences_per_vertex = 2,
             .influences = {{0, 1}, {2, 0}, {0, 0.5F}, {2, 0.5F}, {2, 1}, {7, 0}, {9, 1}, {0, 0}},
             .morph_targets = {{.positions = {{1, 1, 1}, {2, 1, 1}, {1, 1, 1}, {50, 0, 0}}}, {}}});
  EXPECT_EQ(primitive.bounds.max, dvec3(1, 2, 3));
  ASSERT_EQ(primitive.joint_bounds.size(), 3U);
  EXPECT_EQ(primitive.joint_bounds[0].max, dvec3(1, 2, 0));
  EXPECT_TRUE(primitive.joint_bounds[1].empty());
  EXPECT_EQ(primitive.joint_bounds[2].max, dvec3(0, 2, 3));
  ASSERT_EQ(primitive.morph_bounds.size(), 2U);
  EXPECT_EQ(primitive.morph_bounds[0].min, dvec3(0));
  EXPECT_EQ(primitive.morph_bounds[0].max, dvec3(2, 1, 1));
  EXPECT_EQ(primitive.morph_bounds[1].radius(), 0);
}

TEST(Tangents, AnUprightImageHasItsBitangentUp) {
  const bake::BakedPrimitive primitive = baked(flat_sheet(2), normal_mapped);
  EXPECT_EQ(primitive.vertices.normals, std::vector(9, vec3(0, 0, 1)));
  expect_all_tangents(primitive, {1, 0, 0, 1});
}

TEST(Tangents, FollowTheMapsOwnCoordinatesAndTransform) {
  scene::Primitive mesh = flat_sheet(2);
  mesh.uv_sets.push_back(mesh.uv_sets[0]);
  for (vec2& uv : mesh.uv_sets[1]) {
    uv = {uv.y, -uv.x};
  }
  expect_all_tangents(baked(mesh, material_with(scene::Slot::normal, {.uv_set = 1})), {0, -1, 0, 1});
  const glm::mat3x2 upside_down(1, 0, 0, -1, 0, 1);
  expect_all_tangents(baked(mesh, material_with(scene::Slot::normal, {.texture_from_uv = upside_down})), {1, 0, 0, -1});
  EXPECT_TRUE(baked(mesh, material_with(scene::Slot::normal, {.uv_set = 2})).vertices.tangents.empty());
}

TEST(Tangents, AClearcoatsMapGetsThemToo) {
  expect_all_tangents(baked(flat_sheet(2), material_with(scene::Slot::clearcoat_normal)), {1, 0, 0, 1});
}

TEST(Tangents, VerticesSplitWhereTheMapIsMirrored) {
  scene::Primitive mesh = flat_sheet(2);
  for (vec2& uv : mesh.uv_sets[0]) {
    uv.x = std::abs(uv.x - 0.5F);
  }
  const bake::BakedPrimitive primitive = baked(mesh, normal_mapped);
  EXPECT_EQ(primitive.vertices.positions.size(), 12U);
  for (const uvec3 triangle : triangles_of(primitive, primitive.lods[0])) {
    const float side = (corners_of(triangle, primitive.vertices.positions) * vec3(1.0F / 3)).x < 0.5F ? -1 : 1;
    for (int corner = 0; corner < 3; ++corner) {
      EXPECT_EQ(primitive.vertices.tangents[triangle[corner]], vec4(side, 0, 0, side));
    }
  }
}

TEST(Tangents, OnASpherePointEast) {
  const scene::Primitive mesh = baked(sphere(48), normal_mapped).vertices;
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    const vec3 tangent(mesh.tangents.at(i));
    EXPECT_NEAR(glm::length(tangent), 1, 1e-5);
    EXPECT_NEAR(glm::dot(tangent, mesh.normals[i]), 0, 1e-5);
    if (std::abs(mesh.normals[i].y) == 1) continue;
    EXPECT_GT(glm::dot(tangent, glm::normalize(glm::cross(vec3(0, 1, 0), mesh.normals[i]))), 0.995F);
    EXPECT_EQ(mesh.tangents[i].w, 1);
  }
}

TEST(Tangents, CollapsedCoordinatesStillGiveAFrame) {
  scene::Primitive mesh = flat_sheet(2);
  mesh.uv_sets[0].assign(9, vec2(0.5F));
  expect_all_tangents(baked(mesh, normal_mapped), {1, 0, 0, 1});
}

TEST(Tangents, TheFilesOwnAreKeptOnlyWithItsNormals) {
  scene::Primitive mesh = flat_sheet(2);
  mesh.tangents.assign(9, {0, 1, 0, -1});
  expect_all_tangents(baked(mesh, normal_mapped), {1, 0, 0, 1});
  mesh.normals.assign(9, {0, 0, 1});
  expect_all_tangents(baked(mesh, normal_mapped), {0, 1, 0, -1});
}

TEST(Tangents, FlatNormalsFollowMorphTargets) {
  scene::Primitive mesh = flat_sheet(1);
  mesh.morph_targets = {{.positions = {{0, 0, 0}, {0, 0, 1}, {0, 0, 0}, {0, 0, 1}}}};
  const scene::Primitive result = baked(mesh, normal_mapped).vertices;
  const vec3 morphed = result.normals.at(0) + result.morph_targets[0].normals.at(0);
  EXPECT_NEAR(glm::distance(morphed, glm::normalize(vec3(-1, 0, 1))), 0, 1e-6);
}

}  // namespace
}  // namespace rushlight::test
