// God rays and ground fog.

#include "fog/foggy.hpp"

namespace rushlight::test {
namespace {

class Shafts : public Foggy {
 protected:
  /// A wall beside the view, with a window from 3 to 5 m up and for z under 0.
  Shafts() {
    add_floor(0);
    const auto wall = [](float y, float z, float half_height) {
      return Piece{box({-3, y, z}, {0.1F, half_height, 4})};
    };
    scene.add(model_of({wall(1.5, -4, 1.5), wall(8.5, -4, 3.5), wall(6, 4, 6)}));
    scene.set_fog({.density = 0.05, .anisotropy = 0});
    set("shadows.cascades", 1.0);
  }

  static double red_across(const LinearPicture& picture, double z) {
    return mean_of(picture, {.y = pixel_at({0, z}).y, .width = side, .height = 1}).r;
  }
};

TEST_F(Shafts, AWindowCastsOneWhoseEdgeIsSharperThanFroxelsGive) {
  scene.add(sun({.x = 1}, 4 * std::numbers::pi));
  const double expected = std::exp(-0.05 * 5) - std::exp(-0.05 * 7);
  const LinearPicture sharp = radiance();
  EXPECT_NEAR(red_across(sharp, -1), expected, 0.04 * expected);
  EXPECT_NEAR(red_across(sharp, 1), 0, 0.001 * expected);
  const auto contrast = [&](const LinearPicture& picture) {
    return (red_across(picture, -0.2) - red_across(picture, 0.2)) / expected;
  };
  EXPECT_GT(contrast(sharp), 0.9);

  set("god_rays.enabled", false);
  const LinearPicture coarse = radiance();
  EXPECT_NEAR(red_across(coarse, -1), expected, 0.08 * expected);
  EXPECT_LT(contrast(coarse), contrast(sharp) - 0.1);
}

TEST_F(Shafts, ASpotThatAsksForThemIsAsBrightAsOneThatDoesNot) {
  Light spot{.type = LightType::spot, .intensity = 1000, .position = {.x = -12, .y = 4}, .direction = {.x = 1}};
  const LightId id = scene.add(spot);
  const LinearPicture coarse = radiance();
  spot.god_rays = true;
  scene.change(id, spot);
  const LinearPicture sharp = radiance();
  EXPECT_NEAR(red_across(sharp, -1) / red_across(coarse, -1), 1, 0.08);
  EXPECT_LT(red_across(sharp, 0.2), 0.5 * red_across(coarse, 0.2));
}

TEST_F(Shafts, EightSamplesAndSixteenFramesBothConverge) {
  scene.add(sun({.x = 1, .y = -0.3}, 4 * std::numbers::pi));
  const Rect shaft{.x = 4, .y = 4, .width = side - 8, .height = 16};
  set("god_rays.steps", 128.0);
  const LinearPicture truth = cropped(radiance(), shaft);
  set("god_rays.steps", 24.0);
  const float brightness = mean_of(truth).r;
  EXPECT_LT(largest_difference(cropped(view.take_linear_picture({.samples = 8}), shaft), truth), 0.03 * brightness);

  set("taa.enabled", false);
  LinearPicture last;
  for (int frame = 0; frame < 16; ++frame) last = view.take_linear_picture({.samples = 1});
  EXPECT_LT(largest_difference(cropped(last, shaft), truth), 0.04 * brightness);
}

using Mist = Foggy;

TEST_F(Mist, ALayerFarThinnerThanASliceHasItsExactOpticalDepth) {
  add_floor(1);
  scene.add(model_of({{box({1, 0, 0}, {0.5F, 0.02F, 3}), glowing(vec3(1))}}));
  scene.set_fog({.ground = {.density = 40, .height = 0.02, .wisps = 0}, .albedo = {}});
  const LinearPicture picture = radiance();
  EXPECT_NEAR(red_at(picture, -1), std::exp(-0.8), 0.005);
  EXPECT_NEAR(red_at(picture, 1), std::exp(-0.8 * std::exp(-1)), 0.005);
}

TEST_F(Mist, ItIsShadowed) {
  add_floor(0);
  scene.add(model_of({{box({-4, 5, 0}, {1, 0.1F, 4})}}));
  scene.add(sun({.x = 1, .y = -1}, 4 * std::numbers::pi));
  scene.set_fog({.ground = {.density = 10, .height = 0.05, .wisps = 0}, .anisotropy = 0});
  const LinearPicture picture = radiance();
  EXPECT_NEAR(red_at(picture, -1), 1 - std::exp(-0.5), 0.01);
  EXPECT_LT(red_at(picture, 1), 0.005);
}

TEST_F(Mist, AThinTwigAboveItStaysClear) {
  add_floor(1);
  const auto x = static_cast<float>(place_of({33, 0}).x);
  scene.add(model_of({{quad({x, 5, 0}, {0.02F, 0, 0}, {0, 0, -3}), glowing(vec3(1))}}));
  scene.set_fog({.ground = {.density = 4, .wisps = 0}, .albedo = {}});
  const LinearPicture picture = radiance();
  EXPECT_NEAR(at(picture, {33, 30}).r, 1, 0.01);
  EXPECT_NEAR(at(picture, {34, 30}).r, std::exp(-2), 0.01);
}

TEST_F(Mist, ItLiesOnTheTerrainAndOnWater) {
  const HeightMap ramp({.width = 5, .height = 2}, {0, 0.25F, 0.5F, 0.75F, 1, 0, 0.25F, 0.5F, 0.75F, 1});
  scene.set_terrain({.heights = ramp, .size = {.x = 16, .y = 8, .z = 16}});
  scene.set_environment(Environment(white));
  scene.set_fog({.ground = {.density = 4, .height = 0.2, .level = -50, .wisps = 0}, .albedo = {}});
  for (const bool flooded : {false, true}) {
    if (flooded) scene.set_water({.level = 4});
    set("fog.enabled", false);
    const LinearPicture clear = radiance();
    set("fog.enabled", true);
    const LinearPicture misty = radiance();
    for (const double x : {-1.5, 1.5}) EXPECT_NEAR(red_at(misty, x) / red_at(clear, x), std::exp(-0.8), 0.015);
  }
}

TEST_F(Mist, ARunnerLeavesAWakeInIt) {
  add_floor(1);
  view.set_camera(from_above(8));
  scene.set_fog({.ground = {.density = 3, .wisps = 0}, .albedo = {}});
  const ObjectId runner = scene.add(model_of({{box(vec3(0), vec3(0.01F))}}), {.position = {.z = -2}});
  scene.set_capsules(runner, {{.from = {.y = 0.3}, .to = {.y = 1.4}, .radius = 0.3}});
  scene.simulate();
  scene.set_time(0.8);
  scene.move(runner, {.position = {.z = 1.5}});

  const LinearPicture picture = radiance();
  EXPECT_GT(red_at(picture, 0), 1.5 * std::exp(-1.5));
  EXPECT_NEAR(red_at(picture, 1.5), std::exp(-1.5), 0.01);
}

TEST_F(Mist, WispsKeepTheMeanDensity) {
  add_floor(1, 100);
  view.set_camera(from_above(64));
  scene.set_fog({.ground = {.density = 0.1, .wisps = 1}, .albedo = {}});
  EXPECT_NEAR(1 - mean_of(radiance()).r, 0.05, 0.006);
}

TEST_F(Mist, WispsDriftWithTheWind) {
  add_floor(1);
  scene.set_fog({.ground = {.density = 2, .wisps = 1, .wisp_size = 2}, .albedo = {}});
  scene.set_weather({.wind = {.x = 20}, .gustiness = 0});
  const LinearPicture before = radiance();
  scene.set_time(0.05);
  const LinearPicture after = radiance();
  const Rect left{.x = 4, .width = 40, .height = side};
  const Rect a_metre_on{.x = 20, .width = 40, .height = side};
  EXPECT_GT(largest_difference(cropped(before, left), cropped(after, left)), 0.2);
  EXPECT_LT(largest_difference(cropped(before, left), cropped(after, a_metre_on)), 0.02);
}

}  // namespace
}  // namespace rushlight::test
