#include <gtest/gtest.h>

#include "import/gltf.hpp"
#include "kit/patina.hpp"
#include "kit/random.hpp"
#include "kit/rig.hpp"
#include "kit/sculpture.hpp"
#include "kit/shapes.hpp"
#include "kit/textures.hpp"
#include "support/scratch.hpp"

namespace rushlight::kit {
namespace {

/// By the divergence theorem, so it is right only for a closed mesh that faces outwards.
float volume_of(const Mesh& mesh) {
  float sum = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[i + which]].position; };
    sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return sum;
}

TEST(Sculpture, ABallIsRoundAfterSimplifying) {
  Sculpture clay;
  clay.add(ball({}, 1));
  const Mesh mesh = clay.meshed(vec3(-1.2F), vec3(1.2F), 0.05F, 2000);
  EXPECT_LE(mesh.indices.size(), 6000);
  EXPECT_NEAR(volume_of(mesh), 4 * pi / 3, 0.06);
  for (const Vertex& vertex : mesh.vertices) {
    ASSERT_NEAR(glm::length(vertex.position), 1, 0.002);
    ASSERT_GT(glm::dot(vertex.normal, vertex.position), 0.995);
  }
}

TEST(Sculpture, CarvingTakesAwayTheShapesVolume) {
  Sculpture clay;
  clay.add(rounded_box({}, vec3(1), 0));
  clay.carve(ball({0, 1, 0}, 0.8F));
  EXPECT_NEAR(volume_of(clay.meshed(vec3(-1.11F), vec3(1.11F), 0.04F, 4000)), 8 - 2 * pi * 0.512F / 3, 0.06);
}

TEST(Sculpture, BlendingBridgesAGap) {
  Sculpture clay;
  clay.add(ball({-0.55F, 0, 0}, 0.5F));
  clay.add(ball({0.55F, 0, 0}, 0.5F), 0.4F);
  // Halfway, both distances are equal and the blend takes a quarter of its width off them.
  const float waist = glm::sqrt(0.6F * 0.6F - 0.55F * 0.55F);
  int checked = 0;
  for (const Vertex& vertex : clay.meshed(vec3(-1.21F), vec3(1.21F), 0.02F, 1000000).vertices) {
    if (glm::abs(vertex.position.x) > 0.011F) continue;
    ++checked;
    ASSERT_NEAR(glm::length(vertex.position), waist, 0.005);
  }
  EXPECT_GT(checked, 20);
}

TEST(Patina, DirtSettlesInAHollowAndNotOnAFace) {
  Sculpture clay;
  clay.add(ball({}, 1));
  clay.carve(limb({0, 0.4F, 0, 0.15F}, {0, 1.2F, 0, 0.15F}));
  for (const Vertex& vertex : dirtied(clay.meshed(vec3(-1.1F), vec3(1.1F), 0.04F, 3000), 0.5F, vec3(0)).vertices) {
    const bool in_hollow = glm::length(vertex.position) < 0.5F;
    if (in_hollow || vertex.position.y < 0) {
      ASSERT_NEAR(vertex.colour.r, in_hollow ? 0 : 1, 0.2);
    }
  }
}

const std::vector<Joint> leg{{.position = {0, 1, 0}, .tip = {0, 0.6F, 0}},
                             {.parent = 0, .position = {0, 0.6F, 0}, .tip = {0, 0.3F, 0}}};

TEST(Rig, WeightsFollowTheNearestBone) {
  const Mesh points{
      .vertices = {{.position = {0.05F, 0.9F, 0}}, {.position = {0.05F, 0.6F, 0}}, {.position = {0.05F, 0.35F, 0}}}};
  const Mesh mesh = skinned(points, leg, {0, 1});
  EXPECT_EQ(mesh.vertices[0].joints.x, 0);
  EXPECT_NEAR(mesh.vertices[0].weights.x, 1, 1e-3);
  EXPECT_NEAR(mesh.vertices[1].weights.x, 0.5, 1e-3);
  EXPECT_EQ(mesh.vertices[2].joints.x, 1);
}

TEST(Rig, ReachingBendsTheKneeTheWayAskedFor) {
  Pose pose{.rotations = {rotation(0), rotation(0)}};
  reach(pose, leg, 1, {0, 0.5F, 0}, {0, 0, 1});
  // A triangle with sides of 3, 4 and 5.
  const vec3 knee = position_in(pose, leg, 1);
  EXPECT_LT(glm::distance(knee, vec3(0, 0.68F, 0.24F)), 1e-5);
  EXPECT_LT(glm::distance(knee + pose.rotations[1] * vec3(0, -0.3F, 0), vec3(0, 0.5F, 0)), 1e-5);
}

TEST(Glb, CopiesShareAMeshAndANormalMapFollowsItsHeights) {
  const test::Scratch scratch;
  std::filesystem::create_directory(scratch / textures_folder);
  constexpr TextureSet ramp{.name = "ramp", .metres = 2};
  save_texture_set(ramp, 32, [](vec2 uv) { return Texel{.height = 1.5F * uv.x}; }, scratch / textures_folder);
  const Mesh square = sheet(1, 1, [](float u, float v) { return Vertex{.position = {u, v, 0}, .uv = {u, v}}; });
  save_glb({.parts = {{{.name = "ramp", .textures = ramp}, square, {mat4(1), moved({3, 0, 0})}}}},
           scratch / "ramp.glb");

  const scene::Model model = import::read_gltf(scratch / "ramp.glb", {});
  EXPECT_EQ(model.nodes.size(), 2);
  ASSERT_EQ(model.meshes.size(), 1);
  const scene::Primitive& primitive = model.meshes[0].primitives[0];
  for (std::size_t i = 0; i < 4; ++i) {
    EXPECT_EQ(primitive.uv_sets[0].at(i), vec2(primitive.positions.at(i)) / ramp.metres);
    EXPECT_EQ(primitive.normals.at(i), vec3(0, 0, 1));
  }
  // A slope of 3 in 4 has the normal (-0.6, 0, 0.8).
  const scene::Image& normals =
      model.images.at(model.materials[primitive.material].texture(scene::Slot::normal)->image);
  constexpr std::size_t middle = std::size_t{16 * 32 + 16} * 4;
  EXPECT_NEAR(normals.rgba[middle], 0.2 * 255, 1);
  EXPECT_NEAR(normals.rgba[middle + 2], 0.9 * 255, 1);
}

}  // namespace
}  // namespace rushlight::kit
