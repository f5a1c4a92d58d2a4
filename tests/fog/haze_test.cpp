// The froxel volume, against closed forms.

#include <algorithm>

#include "fog/foggy.hpp"

namespace rushlight::test {
namespace {

using Haze = Foggy;

/// Through a pixel of a camera that looks along -Z.
dvec3 ray_of(ivec2 pixel, int side) {
  const dvec2 place = ((dvec2(pixel) + 0.5) / static_cast<double>(side) * 2.0 - 1.0) * std::tan(glm::radians(22.5));
  return glm::normalize(dvec3(place.x, -place.y, -1));
}

TEST_F(Haze, FollowsBeerAndLambertInARoomAndOverKilometres) {
  for (const double scale : {1.0, 400.0}) {
    const ObjectId floor = add_floor(1, static_cast<float>(20 * scale));
    view.set_camera({.position = {.y = scale}});
    scene.set_fog({.density = 0.15 / scale, .albedo = {}});
    const LinearPicture picture = radiance();
    for (int row = side / 2 + 5; row < side; ++row) {
      for (const int column : {1, 20, 40}) {
        const double expected = std::exp(0.15 / ray_of({column, row}, side).y);
        ASSERT_NEAR(at(picture, {column, row}).r, expected, 0.03 * expected) << column << ", " << row;
      }
    }
    scene.remove(floor);
  }
}

TEST_F(Haze, ItThinsWithHeightAllTheWayToTheSky) {
  add_floor(0, 2);
  scene.set_environment(Environment(white));
  view.set_camera({.position = {.y = 3}});
  scene.set_fog({.density = 0.01, .level = 1, .height = 20, .albedo = {}});
  const LinearPicture picture = radiance();
  for (const int row : {4, 10, 16}) {
    const double expected = std::exp(-0.01 * 20 * std::exp(-2.0 / 20) / ray_of({side / 2, row}, side).y);
    EXPECT_NEAR(at(picture, {side / 2, row}).r, expected, 0.03 * expected);
  }
}

TEST_F(Haze, WhiteFogOfAnyKindVanishesInAFurnace) {
  add_floor(1, 8);
  scene.set_environment(Environment(white));
  view.set_camera({.position = {.y = 1}});
  scene.add(FogBox{.transform = {.position = {.y = 1, .z = -3}}, .density = 50});
  scene.set_fog({.density = 0.2, .height = 2, .noise = 1, .noise_size = 2, .ground = {.density = 3}});
  const LinearPicture foggy = radiance();
  set("fog.enabled", false);
  EXPECT_LT(largest_difference(foggy, radiance()), 0.01);
}

TEST_F(Haze, SunlightScattersByThePhaseFunctionAndCountsOnce) {
  add_floor(0);
  scene.add(sun({.x = 0.6, .y = -0.8}, 100));
  for (const double anisotropy : {-0.5, 0.0, 0.7}) {
    scene.set_fog({.density = 0.1, .albedo = {.r = 1, .g = 0.5F}, .anisotropy = anisotropy});
    const double expected = 100 * henyey_greenstein(anisotropy, -0.8) * (1 - std::exp(-1));
    for (const bool rays : {false, true}) {
      set("god_rays.enabled", rays);
      const vec4 seen = centre_of(radiance());
      EXPECT_NEAR(seen.r, expected, 0.01 * expected);
      EXPECT_NEAR(seen.g, 0.5 * expected, 0.01 * expected);
    }
  }
}

TEST_F(Haze, ALampsGlowMatchesNumericalIntegration) {
  add_floor(0);
  scene.set_fog({.density = 0.05, .anisotropy = 0.4});
  scene.add(Light{.intensity = 50, .position = {.x = -3, .y = 4}, .fog_strength = 2});
  scene.add(Light{.intensity = 1000, .position = {.y = 4}, .fog_strength = 0});
  const LinearPicture picture = radiance();
  for (const double x : {-0.5, 0.5, 1.5}) {
    constexpr int steps = 1000;
    double expected = 0;
    for (int i = 0; i < steps; ++i) {
      const double depth = 10 * (i + 0.5) / steps;
      const dvec2 to_light(-3 - place_of(pixel_at({x, 0})).x, depth - 6);
      const double phase = henyey_greenstein(0.4, -to_light.y / glm::length(to_light));
      expected += 100 / glm::dot(to_light, to_light) * phase * 0.05 * std::exp(-0.05 * depth) * 10 / steps;
    }
    EXPECT_NEAR(red_at(picture, x), expected, 0.03 * expected);
  }
}

TEST_F(Haze, ALampBehindTheFloorDoesNotLeakThroughIt) {
  add_floor(0);
  scene.set_fog({.density = 0.1});
  Light lamp{.intensity = 100, .position = {.y = -0.3}};
  const LightId id = scene.add(lamp);
  const float leaked = mean_of(radiance()).r;
  lamp.casts_shadows = false;
  scene.change(id, lamp);
  EXPECT_LT(leaked, 0.002 * mean_of(radiance()).r);
}

TEST_F(Haze, ALanternThatMovesLeavesNoTrail) {
  add_floor(0);
  scene.set_fog({.density = 0.1, .ground = {.density = 0.3, .wisps = 0}});
  set("taa.enabled", false);
  Light lantern{.position = {.x = -1.5, .y = 1}, .range = 2};
  const LightId id = scene.add(lantern);
  LinearPicture moving;
  for (int frame = 0; frame < 6; ++frame) {
    lantern.position.x += 0.5;
    scene.change(id, lantern);
    moving = view.take_linear_picture({.samples = 1});
  }
  const LinearPicture still = radiance();
  EXPECT_LT(largest_difference(moving, still), 0.05 * red_at(still, 1.5));
}

TEST_F(Haze, APaneIsFoggedByItsOwnDepth) {
  scene::Material painted = glowing(vec3(2));
  painted.alpha_mode = scene::AlphaMode::blend;
  painted.base_colour.a = 0.5;
  scene::Material tinted = matt(vec3(0.25));
  tinted.transmission = 1;
  tinted.roughness = 0;
  scene.add(
      model_of({{quad({-1, 7, 0}, {1, 0, 0}, {0, 0, -2}), painted}, {quad({1, 7, 0}, {1, 0, 0}, {0, 0, -2}), tinted}}));
  add_floor(1);
  scene.add(sun({.x = 1}, 4 * std::numbers::pi * 3));
  scene.set_fog({.density = 0.1, .anisotropy = 0});

  const auto through = [](double metres, double colour) { return std::lerp(3.0, colour, std::exp(-0.1 * metres)); };
  const LinearPicture picture = radiance();
  EXPECT_NEAR(red_at(picture, -1), through(3, 0.5 * 2 + 0.5 * through(7, 1)), 0.02);
  EXPECT_NEAR(red_at(picture, 1), through(3, 0.25 * through(7, 1)), 0.02);
}

TEST_F(Haze, ABoxHoldsFogOnlyInside) {
  add_floor(1);
  scene.set_fog({.albedo = {}});
  const Quat quarter_turn{.z = 1, .w = 1};
  FogBox box{.transform = {.position = {.x = 2, .y = 4}, .rotation = quarter_turn, .scale = {.x = 3, .y = 4, .z = 8}},
             .density = 0.2};
  const FogBoxId id = scene.add(box);
  EXPECT_NEAR(red_at(radiance(), 1), std::exp(-0.6), 0.005);
  EXPECT_NEAR(red_at(radiance(), -1), 1, 0.001);
  box.fade = 1;
  scene.change(id, box);
  EXPECT_NEAR(red_at(radiance(), 1.5), std::exp(-0.4), 0.01);
  scene.remove(id);
  EXPECT_EQ(red_at(radiance(), 1), 1);
  EXPECT_THROW(scene.remove(id), Error);
}

TEST_F(Haze, ClearAirCostsNothing) {
  add_floor(1);
  const auto has_fog_passes = [&] {
    view.draw();
    return std::ranges::any_of(view.wait().passes, [](const PassTime& pass) { return pass.name.starts_with("fog"); });
  };
  EXPECT_FALSE(has_fog_passes());
  scene.set_fog({.density = 0.1});
  EXPECT_TRUE(has_fog_passes());
  set("fog.enabled", false);
  EXPECT_FALSE(has_fog_passes());
}

TEST_F(Haze, BadValuesAreRefused) {
  EXPECT_THROW(scene.set_fog({.density = -1}), Error);
  EXPECT_THROW(scene.set_fog({.height = 0}), Error);
  EXPECT_THROW(scene.set_fog({.ground = {.height = std::nan("")}}), Error);
  EXPECT_THROW(scene.set_fog({.albedo = {.r = 2}}), Error);
  EXPECT_THROW(scene.set_fog({.anisotropy = 1}), Error);
  EXPECT_THROW(scene.add(Light{.fog_strength = -1}), Error);
  EXPECT_THROW(scene.add(FogBox{.transform = {.scale = {}}}), Error);
  for (int i = 0; i < 64; ++i) scene.add(FogBox{});
  EXPECT_THROW(scene.add(FogBox{}), Error);
}

TEST_F(Haze, ABlendMayEndInAHazeThatNeverThins) {
  const Fog low{.density = 0.1, .height = 10};
  EXPECT_EQ(blend(low, {}, 0), low);
  EXPECT_EQ(blend(low, {}, 1), Fog{});
  EXPECT_DOUBLE_EQ(blend(low, {}, 0.5).height, 20);
  EXPECT_NO_THROW(scene.set_fog(blend(Fog{}, {}, 0.5)));
}

}  // namespace
}  // namespace rushlight::test
