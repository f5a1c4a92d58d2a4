// The values of `view.mode`, and their legends.

#include <numbers>

#include "render/support/rig.hpp"

namespace rushlight::test {
namespace {

using DebugView = Rig;

constexpr Vec3 down{.x = 0, .y = -1, .z = 0};

TEST_F(DebugView, LuxIgnoresTheMaterialAndNitsDoNot) {
  scene.add(model_of({{ground(5), matt(vec3(0.25F))}, {ground(0.5F, 0.01F), metal({1, 0, 0}, 0.2F)}}));
  scene.add(sun({.x = 0.6, .y = -0.8, .z = 0}, 500));
  scene.set_environment(Environment(Colour{.r = 10, .g = 10, .b = 10}));
  const double lux = 400 + 10 * std::numbers::pi;
  for (const int samples : {1, 2}) {
    const LinearPicture picture = buffer("lux", samples);
    EXPECT_NEAR(centre_of(picture).r, lux, 2);
    EXPECT_NEAR(at(picture, {4, 4}).r, lux, 2);
    EXPECT_NEAR(at(buffer("nits", samples), {4, 4}).r, 0.25 * lux / std::numbers::pi, 0.5);
  }
}

TEST_F(DebugView, LuminanceHueAndChromaAreThoseOfTheDisplayedPicture) {
  scene.add(model_of({{ground(5), glowing({1, 0, 0})}}));
  for (const char* key : {"exposure.enabled", "tonemap.enabled", "bloom.enabled", "dither.enabled"}) set(key, false);
  EXPECT_NEAR(centre_of(buffer("luminance")).r, 0.2126, 0.002);
  EXPECT_NEAR(centre_of(buffer("hue", 2)).r, 29.23, 0.2);
  EXPECT_NEAR(centre_of(buffer("chroma")).r, 0.2577, 0.002);
}

TEST_F(DebugView, OverlapCountsTheLightsInReach) {
  scene.add(model_of({{ground(5)}}));
  for (const double x : {-0.5, 0.5})
    scene.add(Light{.position = {.x = x, .y = 0.1}, .range = 1, .casts_shadows = false});
  const LinearPicture picture = buffer("light_overlap");
  EXPECT_EQ(centre_of(picture).r, 2);
  EXPECT_EQ(at(picture, pixel_at({1, 0})).r, 1);
  EXPECT_EQ(at(picture, pixel_at({1.7, 0})).r, 0);
}

TEST_F(DebugView, CascadesCountUpWithDistance) {
  scene.add(model_of({{ground(200)}}));
  view.set_camera({.position = {.y = 1}});
  EXPECT_EQ(mean_of(buffer("cascades")).r, 0);
  scene.add(sun(down, 1));
  const LinearPicture picture = buffer("cascades");
  for (int y = side - 1; y > side / 2 + 1; --y)
    EXPECT_GE(at(picture, {side / 2, y - 1}).r, at(picture, {side / 2, y}).r);
  EXPECT_GE(at(picture, {side / 2, side - 1}).r, 1);
  EXPECT_GT(at(picture, {side / 2, side / 2 + 1}).r, at(picture, {side / 2, side - 1}).r);
}

TEST_F(DebugView, OverdrawCountsFragmentsWithEveryRasteriser) {
  scene.add(model_of({{ground(1.5F)}, {ground(1, 1)}, {ground(0.5F, 2)}}));
  set("raster.occlusion_culling", false);
  for (const char* mode : {"compute", "hardware"}) {
    set("raster.mode", mode);
    const LinearPicture picture = buffer("overdraw");
    for (const int count : {0, 1, 2, 3}) EXPECT_EQ(at(picture, pixel_at({1.75 - count / 2.0, 0})).r, count) << mode;
  }
}

TEST_F(DebugView, EdgesFollowStepsAndWiresFollowTriangles) {
  scene.add(model_of({{ground(5)}, {ground(1, 1)}}));
  // The upper square is 32 pixels a side.
  EXPECT_NEAR(mean_of(buffer("edges")).r * side * side, 4 * 32, 4);
  const LinearPicture wires = buffer("wireframe");
  EXPECT_NEAR(at(wires, {side / 2, side / 2 - 1}).r, 1, 0.01);
  EXPECT_NEAR(at(wires, {16, 30}).r, 0.5, 0.01);
  EXPECT_EQ(at(wires, {22, 22}).r, 0);
}

TEST_F(DebugView, ChannelsHoldTheMaterialsValues) {
  scene::Material material = metal(vec3(1), 0.5F);
  material.bloom = 2;
  material.clearcoat = 0.6F;
  scene.add(model_of({{ground(5), material}}));
  for (const auto& [mode, green] :
       {std::pair("face_normal", 1.0), std::pair("baked_ao", 1.0), std::pair("reflectance", 0.04),
        std::pair("bloom_mask", 2.0), std::pair("clearcoat", 0.6), std::pair("shading_model", 2.0),
        std::pair("skin_mask", 0.0)}) {
    EXPECT_NEAR(centre_of(buffer(mode)).g, green, 0.005) << mode;
  }
}

TEST_F(DebugView, MasksMarkTheirOwnSurfacesOnly) {
  scene.add(model_of({{ground(5)}}));
  for (const auto& [mode, shading] :
       {std::pair("skin_mask", scene::Shading::skin), std::pair("hair_mask", scene::Shading::hair),
        std::pair("foliage_mask", scene::Shading::foliage)}) {
    scene::Material material = matt();
    material.shading = shading;
    EXPECT_EQ(mean_of(buffer(mode)).r, 0) << mode;
    const ObjectId object = scene.add(model_of({{ground(1, 1), material}}));
    EXPECT_GT(centre_of(buffer(mode)).r, 0) << mode;
    scene.remove(object);
  }
  scene.set_options(scene.add(model_of({{ground(1, 1)}})), ObjectOptions{.is_player = true});
  EXPECT_EQ(mean_of(buffer("player_mask")).r, 0.25);
}

TEST_F(DebugView, TheLegendShowsAValuesColourAndStaysOutOfTheValues) {
  view.resize({.width = 314, .height = 80});
  scene.add(model_of({{ground(50)}}));
  scene.add(sun(down, 100));
  set("view.mode", "lux");
  const LinearPicture picture = displayed();
  const ivec2 sixth_stop(4 + 5 * 34 + 17, 62);  // Labelled 100.
  EXPECT_LT(glm::distance(at(picture, sixth_stop), at(picture, {0, 0})), 0.03);
  EXPECT_GT(glm::distance(at(picture, sixth_stop - ivec2(34, 0)), at(picture, {0, 0})), 0.3);
  EXPECT_NEAR(mean_of(picture, {.x = sixth_stop.x - 9, .y = 69, .width = 18, .height = 7}).r, 0.38, 0.02);

  EXPECT_NEAR(mean_of(buffer("lux")).r, 100, 0.5);
  set("view.mode", "lux");
  set("view.legend", false);
  EXPECT_EQ(at(displayed(), {0, 79}), at(picture, {0, 0}));
}

}  // namespace
}  // namespace rushlight::test
