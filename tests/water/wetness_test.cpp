#include "water/pond.hpp"

namespace rushlight::test {
namespace {

/// Above the camera. It covers all that has a negative x.
Model roof() {
  return model_of({{.shape = box({-4, 12, 0}, {4, 0.1F, 8})}});
}

class Wetness : public Pond {
 protected:
  Wetness() { scene.set_weather({.wetness = 1}); }

  static float column(const LinearPicture& picture, double x) {
    return mean_of(picture, {.x = pixel_at({x, 0}).x, .width = 1, .height = side}).r;
  }
  bool holds_puddle_at(dvec2 place) { return value_at("roughness", place).x < 0.05; }
};

TEST_F(Wetness, ItDarkensAndSmoothsOnlyWhatIsOpenToTheSky) {
  add_bed(0);
  scene.add(roof());
  const LinearPicture albedo = buffer("albedo");
  const LinearPicture roughness = buffer("roughness");
  EXPECT_NEAR(column(albedo, -1), grey.r, 0.01);
  EXPECT_EQ(column(roughness, -1), 1);
  EXPECT_LT(column(albedo, 1), 0.6 * grey.r);
  EXPECT_LT(column(roughness, 1), 0.5);
  int border = 0;
  for (int x = 0; x < side; ++x) border += static_cast<int>(std::abs(at(roughness, {x, 0}).r - 0.75) < 0.24);
  EXPECT_GE(border, 2);

  set("wetness.enabled", false);
  EXPECT_NEAR(column(buffer("albedo"), 1), grey.r, 0.01);
}

TEST_F(Wetness, PorousSurfacesDarkenMostAndMetalsNotAtAll) {
  const auto slope = [](float x) { return quad({x, 0, 0}, {0.5F, 0, 0}, {0, 1, -2}); };
  scene.add(model_of({{.shape = slope(-1), .material = rough(grey)},
                      {.shape = slope(0), .material = rough(grey, 0.2F)},
                      {.shape = slope(1), .material = metal(grey, 1)}}));
  const LinearPicture albedo = buffer("albedo");
  EXPECT_NEAR(column(albedo, -1), 0.5 * 0.4 / (1 - 0.5 * 0.6), 0.01);
  EXPECT_NEAR(column(albedo, 0), grey.r, 0.01);
  EXPECT_NEAR(column(albedo, 1), grey.r, 0.01);
}

TEST_F(Wetness, PuddlesGatherInAModelsHollowsOnceItIsWetEnough) {
  scene.add(model_of({{.shape = ground(8), .material = rough(grey)},
                      {.shape = box({-1.3F, 0, 0}, {1, 0.15F, 8})},
                      {.shape = box({0.6F, 0, 0}, {0.3F, 0.15F, 8})}}));
  EXPECT_TRUE(holds_puddle_at({0, 0}));
  EXPECT_FALSE(holds_puddle_at({0.6, 0}));
  scene.set_weather({.wetness = 0.4});
  EXPECT_FALSE(holds_puddle_at({0, 0}));
}

TEST_F(Wetness, ATrailInMudFillsWithWater) {
  set_level_terrain(0, {.depth = 0.15, .crumble = 0});
  const ObjectId plough = add_leg(0);
  scene.set_capsules(plough, {{.from = {.y = 0.1}, .to = {.y = 1}, .radius = 0.4}});
  scene.set_weather({.wetness = 0.7});
  EXPECT_FALSE(holds_puddle_at({-1, 0}));
  walk(plough, 20, 0.15, 1.5);
  EXPECT_TRUE(holds_puddle_at({-1, 0}));
  EXPECT_FALSE(holds_puddle_at({-1, 1}));
}

TEST_F(Wetness, ACharacterSheltersNothing) {
  add_bed(0);
  scene.set_options(scene.add(roof()), {.decal_groups = character_group});
  EXPECT_LT(column(buffer("albedo"), -1), 0.6 * grey.r);
}

TEST_F(Wetness, TheMapIsKeptUntilSomethingMoves) {
  add_bed(0);
  const ObjectId shelter = scene.add(roof());
  set("view.mode", "albedo");
  EXPECT_TRUE(runs_pass("shelter.hollows"));
  EXPECT_FALSE(runs_pass("shelter.hollows"));
  scene.move(shelter, {.position = {.x = 8}});
  EXPECT_NEAR(column(buffer("albedo"), 1), grey.r, 0.01);
}

}  // namespace
}  // namespace rushlight::test
