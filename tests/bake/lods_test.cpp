#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "bake/shapes.hpp"
#include "bake/vertices.hpp"

namespace rushlight::test {
namespace {

using Field = std::function<float(vec2)>;

float bump(vec2 at) {
  const vec2 from_middle = at - vec2(0.5F, -0.5F);
  return 0.2F * std::exp(-60 * glm::dot(from_middle, from_middle));
}

/// For a sheet in the XY plane: no level, interpolating `field` between its vertices, may miss it by more than the
/// full mesh does plus the level's stated error.
void expect_errors_cover(const bake::BakedPrimitive& primitive, const Field& field) {
  ASSERT_GE(primitive.lods.size(), 4U);
  std::vector<float> misses;
  for (const bake::Lod& lod : primitive.lods) {
    float& miss = misses.emplace_back(0);
    for (const uvec3 triangle : triangles_of(primitive, lod)) {
      const mat3 corners = corners_of(triangle, primitive.vertices.positions);
      const vec3 values(field(corners[0]), field(corners[1]), field(corners[2]));
      for (const vec3 shares : {vec3(1.0F / 3), vec3(0.5, 0.5, 0), vec3(0.5, 0, 0.5), vec3(0, 0.5, 0.5)}) {
        miss = std::max(miss, std::abs(field(corners * shares) - glm::dot(values, shares)));
      }
    }
    EXPECT_LE(miss, misses[0] + lod.error) << "level " << misses.size() - 1;
  }
  EXPECT_LT(misses[2], 3 * misses[0] + 1e-3F) << "flat parts should be simplified first";
}

/// How far inside a true sphere a level lies.
float sag_of(const bake::BakedPrimitive& primitive, std::size_t level, float radius) {
  float sag = 0;
  for (const uvec3 triangle : triangles_of(primitive, primitive.lods[level])) {
    sag = std::max(sag, radius - glm::length(corners_of(triangle, primitive.vertices.positions) * vec3(1.0F / 3)));
  }
  return sag;
}

TEST(Lods, ASphereHalvesWithErrorsThatAreTrueAndNotWild) {
  for (const float radius : {1e-3F, 1.0F, 1e3F}) {
    const bake::BakedPrimitive primitive = baked(sphere(64, radius));
    ASSERT_GE(primitive.lods.size(), 6U);
    EXPECT_EQ(primitive.lods[0].error, 0);
    EXPECT_TRUE(std::ranges::is_sorted(primitive.lods, {}, &bake::Lod::error));

    const float first_sag = sag_of(primitive, 0, radius);
    for (std::size_t level = 1; level < 6; ++level) {
      const std::vector<uvec3> triangles = triangles_of(primitive, primitive.lods[level]);
      EXPECT_NEAR(static_cast<double>(triangles.size() << level) / (2 * 64 * 64), 1, 0.1);
      const float sag = sag_of(primitive, level, radius);
      EXPECT_GE(primitive.lods[level].error, sag - first_sag);
      EXPECT_LE(primitive.lods[level].error, 6 * sag);
    }
  }
}

TEST(Lods, ErrorsCoverHeight) {
  expect_errors_cover(baked(sheet(48, [](vec2 uv) { return vec3(uv.x, -uv.y, bump({uv.x, -uv.y})); })), bump);
}

TEST(Lods, ErrorsCoverAMorphTarget) {
  scene::Primitive mesh = flat_sheet(48);
  mesh.morph_targets.resize(2);
  for (const vec3 position : mesh.positions) {
    mesh.morph_targets[0].positions.emplace_back(0, 0, bump(position));
    mesh.morph_targets[1].positions.emplace_back(0, 0, -bump(position));
  }
  expect_errors_cover(baked(mesh), bump);
}

TEST(Lods, ErrorsCoverASkin) {
  scene::Primitive mesh = flat_sheet(48);
  mesh.influences_per_vertex = 2;
  for (const vec3 position : mesh.positions) {
    const float weight = 5 * bump(position);
    mesh.influences.insert(mesh.influences.end(), {{0, 1 - weight}, {1, weight}});
  }
  expect_errors_cover(baked(mesh), bump);  // Joint 1 lifted by 0.2.
}

TEST(Lods, OutlinesIgnoreColourButCoverAMorphTarget) {
  scene::Primitive mesh = flat_sheet(48);
  EXPECT_TRUE(baked(mesh).outline_lods.empty());
  mesh.morph_targets.resize(1);
  for (const vec3 position : mesh.positions) {
    mesh.morph_targets[0].positions.emplace_back(0, 0, bump(position));
    mesh.colours.emplace_back(0.5F + 0.5F * std::sin(40 * position.x) * std::sin(40 * position.y));
  }
  bake::BakedPrimitive primitive = baked(mesh);
  ASSERT_GE(primitive.outline_lods.size(), 3U);
  EXPECT_LT(primitive.outline_lods[1].error, primitive.lods.at(2).error / 2);

  primitive.lods.resize(1);
  primitive.lods.append_range(primitive.outline_lods);
  expect_errors_cover(primitive, bump);
}

TEST(Lods, ErrorsCoverSlidingTexture) {
  scene::Primitive mesh = flat_sheet(48);
  for (vec2& uv : mesh.uv_sets[0]) {
    uv = (uv + vec2(bump({uv.x, -uv.y}) / 2, 0)) * 20.0F;
  }
  expect_errors_cover(baked(mesh, material_with(scene::Slot::base_colour)), [](vec2 at) { return bump(at) / 2; });
}

TEST(Lods, OpenBordersNeverChange) {
  const bake::BakedPrimitive primitive =
      baked(sheet(32, [](vec2 uv) { return vec3(uv.x, -uv.y, 0.01F * std::sin(20 * uv.x + 9 * uv.y)); }));
  const auto border_of = [&](const bake::Lod& lod) {
    std::map<std::pair<uint, uint>, int> uses;
    for (const uvec3 triangle : triangles_of(primitive, lod)) {
      for (int corner = 0; corner < 3; ++corner) {
        ++uses[std::minmax(triangle[corner], triangle[(corner + 1) % 3])];
      }
    }
    std::erase_if(uses, [](const auto& edge) { return edge.second > 1; });
    return uses;
  };
  ASSERT_GE(primitive.lods.size(), 4U);
  EXPECT_EQ(border_of(primitive.lods.front()).size(), 4U * 32);
  EXPECT_EQ(border_of(primitive.lods.back()), border_of(primitive.lods.front()));
}

TEST(Lods, NoTriangleStretchesAcrossATextureSeam) {
  const bake::BakedPrimitive primitive = baked(sphere(32));  // It may be given a texture later.
  ASSERT_GE(primitive.lods.size(), 4U);
  const std::vector<vec2>& uvs = primitive.vertices.uv_sets[0];
  for (const uvec3 triangle : triangles_of(primitive, primitive.lods[3])) {
    const auto [least, most] = std::minmax({uvs[triangle.x].x, uvs[triangle.y].x, uvs[triangle.z].x});
    EXPECT_LT(most - least, 0.5F);
  }
}

TEST(Lods, FacetedMeshesSimplifyToo) {
  scene::Primitive mesh = sphere(32);
  bake::unweld(mesh);
  for (uint first = 0; first < mesh.positions.size(); first += 3) {
    const vec3 normal = glm::normalize(corners_of(uvec3(0, 1, 2) + first, mesh.positions) * vec3(1));
    std::fill_n(&mesh.normals[first], 3, normal);
  }
  EXPECT_GE(baked(mesh).lods.size(), 4U);
}

}  // namespace
}  // namespace rushlight::test
