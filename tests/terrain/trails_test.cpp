#include <array>
#include <cmath>
#include <numbers>

#include "render/support/rig.hpp"
#include "terrain/maps.hpp"

namespace rushlight::test {
namespace {

constexpr double snow_depth = 0.2;
const std::array letter_m{dvec2(-1.5, 1.5), dvec2(-1.5, -1.5), dvec2(0, 0.5), dvec2(1.5, -1.5), dvec2(1.5, 1.5)};

/// Level snow at y = 0, and an unseen ball that reaches to its floor.
class Snowfield : public Rig {
 protected:
  Snowfield() {
    terrain.trails = {.depth = snow_depth, .spread = 0.03, .rim = 0, .crumble = 0};
    scene.set_terrain(terrain);
    set("terrain.triangle_size", 1.0);
    set("raster.lod_error", 0.25);
    scene.set_options(ball, {.visible = false});
    scene.set_capsules(ball, {{.radius = 0.25}});
  }

  void pass_time(double seconds) {
    scene.set_time(scene.time() + seconds);
    scene.simulate();
  }

  /// At `height`, in `seconds`.
  void go_to(dvec2 place, double seconds = 0.1, double height = -0.1) {
    scene.move(ball, {.position = {.x = place.x, .y = height, .z = place.y}});
    pass_time(seconds);
  }

  void jump_to(dvec2 place, double height = -0.1) { go_to(place, 1.0 / steps_per_second, height); }

  void walk_the_letter() {
    go_to(letter_m.front());
    for (const dvec2 corner : letter_m) go_to(corner);
  }

  /// How far the surface lies under y = 0, as a function of the place.
  auto depths() {
    return [picture = buffer("depth")](dvec2 place) { return at(picture, pixel_at(place)).x - 10.0; };
  }

  void expect_the_letter() {
    const auto depth_at = depths();
    for (std::size_t i = 1; i < letter_m.size(); ++i) {
      for (const double share : {0.1, 0.5, 0.9}) {
        EXPECT_NEAR(depth_at(glm::mix(letter_m.at(i - 1), letter_m.at(i), share)), snow_depth, 0.02) << i;
      }
    }
    for (const dvec2 beside : {dvec2(0, -1), dvec2(0, 1.5), dvec2(-0.8, 1), dvec2(0.8, 1)}) {
      EXPECT_NEAR(depth_at(beside), 0, 1e-4);
    }
  }

  // NOLINTBEGIN(*-non-private-member-variables-in-classes): tests are subclasses.
  Terrain terrain = terrain_of(9, 400, [](dvec2) { return 0; });
  ObjectId ball = scene.add(model_of({{ground(0.1F)}}));
  // NOLINTEND(*-non-private-member-variables-in-classes)
};

TEST_F(Snowfield, TheLetterMIsLowerAlsoAfterTheWindowHasScrolled) {
  walk_the_letter();
  expect_the_letter();

  jump_to({22, -19});
  expect_the_letter();

  set("trails.enabled", false);
  EXPECT_NEAR(depths()(letter_m[2]), 0, 1e-4);
}

TEST_F(Snowfield, WhatLeavesTheWindowDoesNotComeBackOnItsOtherSide) {
  walk_the_letter();
  expect_the_letter();
  // The window is 64 m wide. Two pits make the ground between them count as trodden.
  jump_to({61, -3});
  jump_to({67, 3});
  view.set_camera(from_above(4, {.x = 64}));
  EXPECT_NEAR(mean_of(buffer("depth")).x, 10, 1e-4);
}

TEST_F(Snowfield, ATeleportDrawsNoStroke) {
  go_to({-1, 0});
  jump_to({1, 0});
  const auto depth_at = depths();
  EXPECT_GT(depth_at({-1, 0}), 0.15);
  EXPECT_GT(depth_at({1, 0}), 0.15);
  EXPECT_NEAR(depth_at({0, 0}), 0, 1e-4);
}

TEST_F(Snowfield, ASlantedCapsuleLeavesTheShapeOfItsUnderside) {
  terrain.trails.depth = 1.5;
  scene.set_terrain(terrain);
  scene.set_capsules(ball, {{.from = {.x = -1.5, .y = -0.3}, .to = {.x = 1.5, .y = 0.3}, .radius = 0.8}});
  go_to({0, 0}, 0.1, 0);
  const auto depth_at = depths();
  for (const ivec2 pixel : {ivec2(20, 32), ivec2(32, 38), ivec2(44, 27)}) {
    const dvec2 place = place_of(pixel);
    const double expected = std::sqrt(0.64 - place.y * place.y) * std::hypot(1, 0.2) - 0.2 * place.x;
    EXPECT_NEAR(depth_at(place), expected, 0.04);
  }
}

TEST_F(Snowfield, TrailsRefillAtTheirRateAndHaveARim) {
  terrain.trails = {.depth = snow_depth, .spread = 0.06, .rim = 0.5, .crumble = 0, .refill = 0.1};
  scene.set_terrain(terrain);
  scene.set_capsules(ball, {{.from = {.z = -3}, .to = {.z = 3}, .radius = 0.6}});
  go_to({0, 0});
  EXPECT_LT(depths()({0.72, 0}), -0.02);

  scene.remove(ball);
  pass_time(1);
  EXPECT_NEAR(depths()({0, 0}), snow_depth - 0.1, 0.003);
  pass_time(1);
  pass_time(0.1);
  EXPECT_NEAR(mean_of(buffer("depth")).x, 10, 1e-4);
  EXPECT_FALSE(scene.simulates());
}

TEST_F(Snowfield, AMaskScalesTheDepth) {
  terrain.trails.mask = Texture(Picture{.size = {.width = 2, .height = 1}, .rgba = {0, 0, 0, 255, 255, 0, 0, 255}});
  scene.set_terrain(terrain);
  walk_the_letter();
  EXPECT_NEAR(depths()({1.5, 0}), snow_depth / 2, 0.01);
  EXPECT_EQ(scene.ground_at(-150, 0).soft_depth, 0);
  EXPECT_NEAR(scene.ground_at(150, 0).soft_depth, snow_depth, 1e-9);
}

TEST_F(Snowfield, AKeptShadowMapIsRedrawnWhereATrailComes) {
  scene.add(sun({.x = 1, .y = -0.3, .z = 0}, std::numbers::pi));
  scene.add(model_of({{box({0, 0, 9}, {9, 2, 0.1})}}));  // It keeps the bounds, and so the maps, where they are.
  set("taa.enabled", false);
  set("ssao.enabled", false);
  const auto floor_light = [&] { return at(view.take_linear_picture({.samples = 1}), pixel_at({0, 0})).g; };
  terrain.trails.depth = 0.5;
  scene.set_terrain(terrain);
  go_to({0, -1.8}, 0.1, -0.3);
  const float before = floor_light();
  go_to({0, 1.8}, 0.1, -0.3);
  EXPECT_GT(before, 0.05);
  EXPECT_EQ(floor_light(), 0);
}

TEST_F(Snowfield, AFootLeavesPrintsAlongItsWayThatFade) {
  terrain.trails.depth = 0;
  scene.set_terrain(terrain);
  const Texture white(Picture{.size = {.width = 1, .height = 1}, .rgba = {255, 255, 255, 255}});
  const Footprint print{.width = 0.2, .length = 1, .opacity = 1, .lifetime = 4, .colour_map = white};
  scene.set_capsules(ball, {{.radius = 0.1, .footprint = print}});
  go_to({-1.5, 0}, 0.1, 0.1);
  go_to({-0.5, 0}, 0.1, 0.3);
  go_to({1, 0}, 0.1, 0.1);
  pass_time(0.1);

  const auto albedo_at = [&](dvec2 place) { return at(buffer("albedo"), pixel_at(place)).g; };
  const float clean = albedo_at({0, 1});
  EXPECT_EQ(albedo_at({1.35, 0}), 0);
  EXPECT_EQ(albedo_at({1, 0.35}), clean);
  EXPECT_EQ(albedo_at({-0.5, 0}), clean);
  set("footprints.enabled", false);
  EXPECT_EQ(albedo_at({1, 0}), clean);

  set("footprints.enabled", true);
  pass_time(2.9);
  EXPECT_NEAR(albedo_at({1, 0}), clean / 2, 0.05 * clean);
  pass_time(1.1);
  EXPECT_EQ(albedo_at({1, 0}), clean);
}

}  // namespace
}  // namespace rushlight::test
