#include "support/scratch.hpp"
#include "water/pond.hpp"

namespace rushlight::test {
namespace {

constexpr double camera_height = 10;

TEST_F(Pond, ItsSurfaceIsFlatAndHidesWhatIsUnderIt) {
  set_level_terrain(-1);
  scene.add(model_of({{.shape = box({1, 0, 0}, {0.3F, 0.5F, 0.3F})}, {.shape = box({-1, -0.5F, 0}, vec3(0.3F))}}));
  scene.set_water({.level = 0.1});
  EXPECT_NEAR(value_at("depth", {0, 1}).x, camera_height - 0.1, 1e-4);
  EXPECT_NEAR(value_at("depth", {-1, 0}).x, camera_height - 0.1, 1e-4);
  EXPECT_NEAR(value_at("depth", {1, 0}).x, camera_height - 0.5, 1e-4);
  set("water.enabled", false);
  EXPECT_NEAR(value_at("depth", {0, 1}).x, camera_height + 1, 1e-3);
}

TEST_F(Pond, TheBedFadesByBeerLambert) {
  scene.add(model_of({{.shape = ground(8), .material = rough(vec3(1))}}));
  const vec3 tint(0.3F, 0.6F, 0.9F);
  const vec3 deep(0.1F, 0.05F, 0.02F);
  for (const float depth : {0.25F, 1.0F, 100.0F}) {
    view.set_camera(from_above(4, {.y = depth}));
    scene.set_water({.level = depth,
                     .colour = {.r = deep.r, .g = deep.g, .b = deep.b},
                     .tint = {.r = tint.r, .g = tint.g, .b = tint.b},
                     .clarity = 2,
                     .foam = 0});
    EXPECT_TRUE(is_near(albedo_at({0, 0}), glm::mix(deep, vec3(1), glm::pow(tint, vec3(2 * depth / 2))))) << depth;
  }
}

TEST_F(Pond, ItEndsAtItsRectangleAndNeedsNoBed) {
  scene.set_water({.centre = {.x = 1}, .size = Horizontal{.x = 1, .z = 2}});
  EXPECT_NEAR(value_at("depth", {1.4, 0.9}).x, camera_height, 1e-4);
  EXPECT_EQ(value_at("depth", {0.4, 0}).x, 0);
  EXPECT_EQ(scene.water_level(1.4, 0.9), 0);
  EXPECT_EQ(scene.water_level(1.4, 1.1), std::nullopt);
}

TEST_F(Pond, ARiverFollowsItsLevelMapFromAnyAngle) {
  add_bed(1);
  scene.set_water({.size = Horizontal{.x = 8, .z = 8},
                   .level_map = HeightMap({.width = 2, .height = 2}, {0, 1, 0, 1}),
                   .level_scale = 0.8});
  const double x = place_of(pixel_at({1, 0})).x;
  EXPECT_NEAR(value_at("depth", {1, 0}).x, camera_height - 0.4 - 0.1 * x, 0.005);
  EXPECT_NEAR(scene.water_level(1, 0).value_or(0), 0.5, 1e-6);
  for (const double from : {-3.0, 3.0}) {
    view.set_camera(Camera::look_at({.x = from, .y = 1.5}, {.y = 0.4}));
    const double depth = mean_of(buffer("depth"), {.x = side / 2 - 1, .y = side / 2 - 1, .width = 2, .height = 2}).x;
    EXPECT_NEAR(depth, std::hypot(3, 1.1), 0.03) << from;
  }
}

TEST_F(Pond, ItsShoreIsDarkAndGathersFoam) {
  scene.add(model_of({{.shape = quad({}, {4, 0.8F, 0}, {0, 0, -4}), .material = rough(grey)}}));
  scene.set_water(still_water);
  const auto column = [&](double x) {
    return mean_of(buffer("albedo"), {.x = pixel_at({x, 0}).x, .width = 1, .height = side}).r;
  };
  EXPECT_NEAR(column(1.8), grey.r, 0.01);
  EXPECT_LT(column(0.1), 0.7 * grey.r);
  const float clear = column(-0.2);
  scene.set_water({.foam = 1, .foam_colour = {.r = 1, .g = 1, .b = 1}});
  EXPECT_GT(column(-0.2), clear + 0.1);
}

TEST_F(Pond, WavesThatNoPixelShowsBecomeRoughness) {
  scene.set_water({.foam = 0});
  scene.set_weather({.wind = {.x = 5}, .gustiness = 0});
  constexpr double slope = 0.006 + 0.014 * 5;
  view.resize({.width = 256, .height = 256});
  view.set_camera(from_above(6));
  EXPECT_NEAR(mean_tilt(buffer("normal")), slope, 0.3 * slope);
  EXPECT_LT(mean_of(buffer("roughness")).x, 0.08);
  view.set_camera(from_above(1000));
  EXPECT_LT(mean_tilt(buffer("normal")), 1e-6);
  EXPECT_NEAR(mean_of(buffer("roughness")).x, std::sqrt(slope * std::sqrt(std::numbers::ln2)), 0.01);
}

TEST_F(Pond, WavesStayWhereTheyAreAsTheCameraMovesFarFromTheOrigin) {
  scene.set_water({});
  scene.set_weather({.wind = {.x = 3}, .rain = 1});
  scene.set_time(1e6);
  const double edge = 4096 * 256.0;  // Where the patterns wrap.
  view.set_camera(from_above(1, {.x = edge - 0.25}));
  const LinearPicture before = cropped(buffer("normal"), {.x = side / 2, .width = side / 2, .height = side});
  view.set_camera(from_above(1, {.x = edge + 0.25}));
  EXPECT_GT(mean_tilt(before), 0.02);
  EXPECT_LT(largest_difference(before, cropped(buffer("normal"), {.width = side / 2, .height = side})), 0.01);
}

TEST_F(Pond, AFlowMapActsAsTheFlowThatItHolds) {
  scene.set_time(1);
  scene.set_water({.flow = {.x = 2}});
  const LinearPicture flowing = buffer("normal");
  scene.set_water({.size = Horizontal{.x = 8, .z = 8}, .flow_map = even({1, 128 / 255.0, 0, 1}), .flow_scale = 2});
  EXPECT_LT(largest_difference(flowing, buffer("normal")), 0.005);
  scene.set_water({.flow = {.x = -2}});
  EXPECT_GT(largest_difference(flowing, buffer("normal")), 0.1);
}

TEST_F(Pond, ItMirrorsWhatStandsInIt) {
  scene.add(model_of({{.shape = box({0, 0.5F, 0}, vec3(0.5F)), .material = glowing(vec3(1))}}));
  scene.set_water(still_water);
  view.set_camera(Camera::look_at({.y = 1, .z = 4}, {.y = -0.5, .z = 0.5}));
  const double fresnel = 0.02 + 0.98 * std::pow(1 - 1.5 / std::hypot(1.5, 3.5), 5);
  EXPECT_NEAR(centre_of(radiance()).r, fresnel, 0.2 * fresnel);
}

TEST_F(Pond, ItRisesBetweenTheKeysOfASceneFile) {
  const Scratch scratch;
  const auto path = scratch.write("flood.toml", "version = 1\n[[water]]\nlevel = 1\n[[water]]\ntime = 4\nlevel = 3\n");
  SceneInstance flood(scene, SceneFile::load(path));
  flood.set_time(1);
  EXPECT_EQ(scene.water_level(0, 0), 1.5);
}

TEST_F(Pond, BadValuesAreRefused) {
  EXPECT_EQ(error_of([&] { scene.set_water({.flow_map = even(vec4(1))}); }),
            "water with a map needs a size for the map to cover");
  EXPECT_NE(error_of([&] { scene.set_water({.clarity = 0}); }).find("clarity"), std::string::npos);
  EXPECT_EQ(scene.water_level(0, 0), std::nullopt);
}

}  // namespace
}  // namespace rushlight::test
