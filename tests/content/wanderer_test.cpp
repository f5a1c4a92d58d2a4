#include "wanderer/wanderer.hpp"

#include <gtest/gtest.h>

#include "gait.hpp"
#include "import/gltf.hpp"

namespace rushlight {
namespace {

const scene::Model& generated() {
  static const scene::Model model = import::read_gltf(CONTENT_FOLDER "/wanderer.glb", {});
  return model;
}

// The joint of the toes is the ball of the foot, on the sole.
const std::vector<Foot> feet{{.joint = "left_toes"}, {.joint = "right_toes"}};

TEST(Wanderer, FeetStayStillWhenIdle) {
  expect_planted_feet_to_move_at(generated(), feet, "idle", 0);
}

TEST(Wanderer, PlantedFeetMoveAtTheWalkingSpeed) {
  expect_planted_feet_to_move_at(generated(), feet, "walk", wanderer::walk_speed);
}

TEST(Wanderer, PlantedFeetMoveAtTheRunningSpeed) {
  expect_planted_feet_to_move_at(generated(), feet, "run", wanderer::run_speed);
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
