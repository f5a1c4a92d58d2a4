#include <gtest/gtest.h>

#include <numeric>

#include "gait.hpp"
#include "import/gltf.hpp"
#include "kit/erosion.hpp"
#include "kit/shapes.hpp"
#include "kit/snow.hpp"
#include "kit/trees.hpp"
#include "wanderer/wanderer.hpp"

namespace rushlight::kit {
namespace {

TEST(Field, ItHoldsAPlaneExactly) {
  const Field field(9, 16, [](vec2 at) { return 2 * at.x - at.y; });
  EXPECT_NEAR(field.at({1.3F, -4.7F}), 7.3, 1e-5);
  EXPECT_LT(glm::distance(field.slope({0.5F, 3}), vec2(2, -1)), 1e-5);
  EXPECT_NEAR(field.prominence({1, 1}, 3), 0, 1e-5);
  EXPECT_EQ(field.at({100, 0}), 16);
}

TEST(Erosion, ItCutsGulliesInASmoothConeAndMakesNoGround) {
  const auto cone = [](vec2 at) { return 60 - 0.6F * glm::length(at); };
  Field heights(64, 128, cone);
  const auto volume = [&] { return std::accumulate(heights.values().begin(), heights.values().end(), 0.0); };
  const double before = volume();
  const Field drainage = erode(heights, {});
  EXPECT_LT(volume(), before);

  // Round a contour, the lowest place is a gully that gathers more water than the highest.
  std::vector<vec2> ring(90);
  for (int i = 0; i < 90; ++i)
    ring[i] = 45.0F * vec2(glm::cos(2 * pi * fraction(i, 90)), glm::sin(2 * pi * fraction(i, 90)));
  const auto [gully, crest] = std::ranges::minmax(ring, {}, [&](vec2 at) { return heights.at(at); });
  EXPECT_GT(heights.at(crest) - heights.at(gully), 1);
  EXPECT_GT(drainage.at(gully), 2 * drainage.at(crest));
}

TEST(Snow, ItSettlesOnARoofAndNotUnderItOrOnAWall) {
  const Mesh wall = sheet(1, 1, [](float u, float v) { return Vertex{.position = {2 * u - 1, 2 * v - 1, 0}}; });
  const Mesh roof = placed(wall, tilted(-pi / 2, {1, 0, 0}));
  Mesh shed = roof;
  shed.add(roof, moved({0, -0.5F, 0}) * scaled(vec3(0.5F)));
  shed.add(wall, moved({0, 0, 2}));
  Box snow;
  for (const Vertex& vertex : snow_on(shed, 0.1F, 2000).vertices) snow.include(vertex.position);
  EXPECT_NEAR(snow.max.y, 0.1, 0.04);
  EXPECT_GT(snow.min.y, -0.1);
  EXPECT_NEAR(snow.max.z, 1, 0.1);
}

TEST(Trees, EveryBoughSproutsFromAnotherAndTapers) {
  Random random(1);
  const std::vector<Bough> boughs = crown({.forks = 3}, random);
  ASSERT_GT(boughs.size(), 50);
  int unattached = 0;
  for (const Bough& bough : boughs) {
    EXPECT_TRUE(std::ranges::is_sorted(bough, std::greater(), [](vec4 point) { return point.w; }));
    const auto bears_it = [&](const Bough& parent) {
      return std::any_of(parent.begin() + 1, parent.end(),
                         [&](vec4 point) { return vec3(point) == vec3(bough.front()); });
    };
    unattached += std::ranges::any_of(boughs, bears_it) ? 0 : 1;
  }
  EXPECT_EQ(unattached, 1);
}

TEST(Wolf, ItsPawsDoNotSlideAtTheWanderersPace) {
  const scene::Model wolf = import::read_gltf(CONTENT_FOLDER "/wolf.glb", {});
  std::vector<Foot> paws;
  for (const char* joint : {"left_forepaw", "left_hindpaw", "right_forepaw", "right_hindpaw"}) {
    paws.push_back({.joint = joint, .height = 0.035});
  }
  expect_planted_feet_to_move_at(wolf, paws, "idle", 0);
  expect_planted_feet_to_move_at(wolf, paws, "walk", wanderer::walk_speed);
}

}  // namespace
}  // namespace rushlight::kit
