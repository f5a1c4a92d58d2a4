#include "wanderer/wanderer.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "import/gltf.hpp"
#include "scene/pose.hpp"

namespace rushlight {
namespace {

const scene::Model& generated() {
  static const scene::Model model = import::read_gltf(CONTENT_FOLDER "/wanderer.glb", {});
  return model;
}

template <class Named>
uint index_of(const std::vector<Named>& items, const std::string& name) {
  return static_cast<uint>(std::ranges::find(items, name, &Named::name) - items.begin());
}

dvec3 position_at(uint clip, double seconds, const std::string& node) {
  const scene::ClipSample sample{.animation = clip, .seconds = seconds};
  return scene::pose_of(generated(), {&sample, 1}).model_from_node.at(index_of(generated().nodes, node))[3];
}

/// The joint of the toes is the ball of the foot, on the sole.
void expect_planted_feet_to_move_at(const std::string& name, double speed) {
  constexpr int steps = 47;  // So that most samples fall between keys.
  constexpr double touching = 0.001;
  const uint clip = index_of(generated().animations, name);
  const double step = generated().animations.at(clip).duration / steps;
  for (const char* toes : {"left_toes", "right_toes"}) {
    int planted = 0;
    for (int i = 0; i < steps; ++i) {
      const dvec3 from = position_at(clip, step * i, toes);
      const dvec3 to = position_at(clip, step * (i + 1), toes);
      EXPECT_GT(from.y, -0.003) << toes << " at step " << i;
      if (from.y > touching || to.y > touching) continue;
      ++planted;
      EXPECT_LT(glm::distance(to, from - dvec3(0, 0, speed * step)), 0.003) << toes << " at step " << i;
    }
    EXPECT_GE(planted, steps / 5) << toes;
  }
}

TEST(Wanderer, FeetStayStillWhenIdle) {
  expect_planted_feet_to_move_at("idle", 0);
}

TEST(Wanderer, PlantedFeetMoveAtTheWalkingSpeed) {
  expect_planted_feet_to_move_at("walk", wanderer::walk_speed);
}

TEST(Wanderer, PlantedFeetMoveAtTheRunningSpeed) {
  expect_planted_feet_to_move_at("run", wanderer::run_speed);
}

TEST(Wanderer, StandsOnTheGroundAtLifeSize) {
  Box bounds;
  for (const scene::Mesh& mesh : generated().meshes) {
    for (const vec3 position : mesh.primitives[0].positions) bounds.include(position);
  }
  EXPECT_NEAR(bounds.min.y, 0, 0.002);
  EXPECT_NEAR(bounds.max.y, 1.8, 0.03);
}

TEST(Wanderer, TheLanternCarriesItsLight) {
  ASSERT_EQ(generated().lights.size(), 1);
  EXPECT_EQ(generated().nodes[generated().lights[0].node].parent, index_of(generated().nodes, "lantern"));
}

}  // namespace
}  // namespace rushlight
