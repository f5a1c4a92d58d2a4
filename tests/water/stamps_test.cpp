#include "water/pond.hpp"

namespace rushlight::test {
namespace {

class Stamps : public Pond {
 protected:
  /// Turns the setting off, and looks for what changes.
  void expect_only_normals_from(std::string_view setting) {
    const std::array<std::string, 10> others{"albedo",      "depth",    "roughness",   "metallic", "motion",
                                             "face_normal", "baked_ao", "reflectance", "emission", "shading_model"};
    const LinearPicture stamped = buffer("normal");
    std::vector<LinearPicture> before;
    before.reserve(others.size());
    for (const std::string& mode : others) before.push_back(buffer(mode));
    set(setting, false);
    EXPECT_GT(share_that_differs(stamped, buffer("normal"), 0.02F), 0.02);
    for (std::size_t i = 0; i < others.size(); ++i) {
      EXPECT_EQ(largest_difference(before[i], buffer(others.at(i))), 0) << others.at(i);
    }
  }

  /// The z, from 0 up, about which the squared slopes of a column of pixels balance.
  double wake_offset_at(double x) {
    const LinearPicture normals = buffer("normal");
    dvec2 sum(0);
    for (int row = side / 2; row < side; ++row) {
      const ivec2 pixel(pixel_at({x, 0}).x, row);
      sum += dvec2(place_of(pixel).y, 1) * std::pow(tilt_at(normals, pixel), 2);
    }
    return sum.x / sum.y;
  }
};

TEST_F(Stamps, AWakeChangesTheNormalAndNoOtherBuffer) {
  add_bed(0.2F);
  scene.set_water({});
  walk(add_leg(-0.2), 1.2, 2, 1);
  expect_only_normals_from("wakes.enabled");
}

TEST_F(Stamps, RainOnWaterChangesTheNormalAndNoOtherBuffer) {
  add_bed(0.2F);
  scene.set_water({});
  scene.set_weather({.rain = 1});
  view.set_camera(from_above(1));
  expect_only_normals_from("rain_rings.enabled");
}

TEST_F(Stamps, RainOnWetGroundChangesTheNormalAndNoOtherBuffer) {
  add_bed(0);
  scene.set_weather({.rain = 1, .wetness = 1});
  view.set_camera(from_above(1));
  expect_only_normals_from("rain_rings.enabled");
}

TEST_F(Stamps, ARoofKeepsRainOffTheWater) {
  scene.add(model_of({{.shape = box({0, 12, 0}, {3, 0.1F, 3})}}));
  scene.set_water(still_water);
  scene.set_weather({.rain = 1});
  view.set_camera(from_above(1));
  EXPECT_LT(mean_tilt(buffer("normal")), 1e-6);
  view.set_camera(from_above(1, {.x = 5}));
  EXPECT_GT(mean_tilt(buffer("normal")), 0.01);
}

TEST_F(Stamps, AWakeOpensAtTheAngleThatItsSpeedGives) {
  constexpr double ripple_speed = 0.5;
  scene.set_water(still_water);
  const ObjectId leg = add_leg(-0.5);
  for (const double speed : {1.5, 3.0}) {
    walk(leg, speed, 2.5, 1.5);
    const double tangent = std::tan(std::asin(ripple_speed / speed));
    EXPECT_NEAR((wake_offset_at(-1.5) - wake_offset_at(0.5)) / 2, tangent, 0.2 * tangent) << speed;
    EXPECT_LT(tilt_at(buffer("normal"), pixel_at({1.9, 0})), 1e-6);
  }
}

TEST_F(Stamps, WaterWithNothingUnderItBelongsToNoObject) {
  scene.set_water(still_water);
  scene.set_options(scene.add(model_of({{box({0, 0.5F, 0}, {0.1F, 0.5F, 0.1F})}})), {.is_player = true});
  const ivec2 open_water = pixel_at({0.3, 0});
  EXPECT_GT(at(buffer("depth"), open_water).r, 0);
  EXPECT_EQ(at(buffer("object_id"), open_water).r, 0);
  EXPECT_EQ(at(buffer("player_mask"), open_water).r, 0);
}

TEST_F(Stamps, AStandingLegMakesRingsThatFade) {
  scene.set_water(still_water);
  const ObjectId leg = add_leg(-0.5);
  walk(leg, 0, 2);
  const LinearPicture normals = buffer("normal");
  EXPECT_GT(mean_tilt(normals), 0.005);
  for (int out = 0; out < side / 2; ++out) {
    EXPECT_NEAR(at(normals, {side / 2 + out, side / 2}).x, -at(normals, {side / 2, side / 2 - 1 - out}).z, 0.005);
  }

  scene.remove(leg);
  scene.set_time(6);
  EXPECT_LT(mean_tilt(buffer("normal")), 1e-6);
  EXPECT_FALSE(runs_pass("water.wakes"));
}

TEST_F(Stamps, AFlowDrawsAWakeFromAStandingLeg) {
  Water river = still_water;
  river.flow = {.x = -1.5};
  scene.set_water(river);
  walk(add_leg(-0.5), 0, 2.5, 1.5);
  EXPECT_NEAR((wake_offset_at(-1.5) - wake_offset_at(0.5)) / 2, 0.354, 0.07);
}

TEST_F(Stamps, WhatIsClearOfTheWaterOrUnderItLeavesNone) {
  scene.set_water(still_water);
  add_leg(-2);
  walk(add_leg(0.05), 1, 1);
  EXPECT_LT(mean_tilt(buffer("normal")), 1e-6);
}

TEST_F(Stamps, OnlyAFootOnTheFloorRingsAPuddle) {
  add_bed(0);
  scene.add(model_of({{.shape = box({0, 0, -1.4F}, {8, 0.15F, 1})}, {.shape = box({0, 0, 1.4F}, {8, 0.15F, 1})}}));
  scene.set_weather({.wetness = 1});
  const ObjectId high = add_leg(0.5);
  walk(high, 1, 1);
  EXPECT_LT(mean_tilt(buffer("normal")), 1e-6);
  walk(add_leg(0), 3, 0.9, 1.5);
  EXPECT_GT(mean_tilt(buffer("normal")), 0.001);
}

}  // namespace
}  // namespace rushlight::test
