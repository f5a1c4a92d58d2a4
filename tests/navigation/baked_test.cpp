#include "navigation/measures.hpp"
#include "render/surfaces/painted.hpp"
#include "scene_file/fixture.hpp"
#include "terrain/maps.hpp"

namespace rushlight::test {
namespace {

class BakedNavigation : public SceneFiles {
 protected:
  ObjectId add_box(vec3 centre, vec3 half_size) { return scene.add(model_of({{box(centre, half_size)}})); }
  void add_floor() { scene.add(model_of({{ground(9)}})); }

  /// Tiles meet at x = -1.6 and 4.8, and z likewise.
  [[nodiscard]] Navigation bake(NavigationBake rules = {}) const {
    rules.bounds = {.min = {.x = -8, .y = -5, .z = -8}, .max = {.x = 8, .y = 5, .z = 8}};
    return scene.bake_navigation(rules);
  }
};

TEST_F(BakedNavigation, DistancesToAColumnAreThoseToACircle) {
  add_floor();
  scene.add(model_of({{sphere({0, 0, 0}, 1)}}),
            {.position = {.x = -1.6, .z = 4.8}, .scale = {.x = -2, .y = 20, .z = 2}});
  const Navigation navigation = bake();
  for (int i = 0; i < 400; ++i) {
    const dvec2 place = dvec2(i % 20, i / 20) * 0.79 - 7.5;
    const double expected = glm::distance(place, dvec2(-1.6, 4.8)) - 2;
    // Every cell that a wall enters is blocked, so walls grow by up to a cell's diagonal.
    EXPECT_NEAR(navigation.distance(place.x, place.y), expected - 0.06, 0.1) << place.x << ", " << place.y;
  }
}

TEST_F(BakedNavigation, APathKeepsItsRadiusFromTheScenery) {
  add_floor();
  const std::vector<Block> blocks{{{-1.63, -3}, {0.01, 6}}, {{4.77, 3}, {0.4, 6}}};
  for (const auto& [centre, half] : blocks) add_box(vec3(centre.x, 1, centre.y), vec3(half.x, 1, half.y));
  const auto path = bake().find_path({.x = -6, .z = -6}, {.x = 7, .z = 6}, 0.4);
  EXPECT_GE(clearance_of(path.value(), blocks), 0.4);
  EXPECT_LT(clearance_of(path.value(), blocks), 0.6);
}

TEST_F(BakedNavigation, StepHeightAndHeadRoomDecide) {
  add_floor();
  add_box({-5, 0, 0}, {1, 0.2F, 1});
  add_box({0, 0, 0}, {1, 0.5F, 1});
  add_box({5, 1.6F, -4}, {1, 0.1F, 1});
  add_box({5, 2.1F, 4}, {1, 0.1F, 1});
  const Navigation navigation = bake({.reachable_from = {{.z = 6}}});
  EXPECT_GT(navigation.distance(-5, 0), 3);
  EXPECT_NEAR(navigation.floor_height(-5, 0).value(), 0.2, 1e-4);
  EXPECT_NEAR(navigation.distance(0, 0), -1, 0.11);
  EXPECT_NEAR(navigation.floor_height(0, 0).value(), 0, 1e-4);
  EXPECT_LT(navigation.distance(5, -4), 0);
  EXPECT_GT(navigation.distance(5, 4), 3);
  EXPECT_EQ(bake({.step = 0.6, .head_room = 1.4}).distance(0, 0), 1e6);
  // The top of the higher box is ground, but an island.
  EXPECT_GT(bake().distance(0, 0), 0.7);
  EXPECT_FALSE(bake().find_path({.z = 6}, {}, 0.1));
}

TEST_F(BakedNavigation, SlopeDecidesOnTerrain) {
  scene.set_terrain(terrain_of(81, 20, [](dvec2 place) { return place.x * place.x / 8; }));
  const Navigation navigation = bake();
  EXPECT_NEAR(navigation.distance(0.5, 2), 3.5, 0.06);
  EXPECT_NEAR(navigation.floor_height(3, 1).value(), scene.ground_height(3, 1), 1e-3);
  EXPECT_NEAR(bake({.slope = 26.6}).distance(0.5, 2), 1.5, 0.06);
}

TEST_F(BakedNavigation, CharactersAndHiddenThingsDoNotCountButTheFloorsEdgeDoes) {
  scene.add(model_of({{ground(6)}}));
  scene.set_options(add_box({-2, 1, 0}, vec3(1)), {.is_player = true});
  scene.set_options(add_box({2, 1, 0}, vec3(1)), {.visible = false});
  EXPECT_NEAR(bake().distance(0, 0), 6, 0.11);
}

TEST_F(BakedNavigation, ASceneFileBakesOrPaints) {
  const SceneInstance baked =
      place("[[model]]\nfile = 'tile.gltf'\nscale = 4\n[navigation]\nmin = [-3, -1, -3]\nmax = [3, 1, 3]");
  EXPECT_NEAR(scene.navigation().distance(1, 0), 1, 0.11);

  save(painted_picture(4, [](ivec2) { return vec4(1); }), scratch / "open.png");
  save(painted_picture(4, [](ivec2) { return vec4(0, 0, 0, 1); }), scratch / "shut.png");
  const SceneInstance painted =
      place("[navigation]\nmasks = [['open.png'], ['shut.png']]\ncorner = [10, 0, 20]\ncell = 0.5");
  EXPECT_NEAR(scene.navigation().distance(11, 20.5), 1.5, 1e-6);
  scene.remove_navigation();
  EXPECT_FALSE(scene.navigation());
}

TEST_F(BakedNavigation, BadRulesAreRefusedWithTheirPlace) {
  const auto error_for = [&](std::string_view keys) {
    return error_of([&] { place(std::format("[navigation]\nmin = [0, 0, 0]\n{}", keys)); });
  };
  EXPECT_TRUE(error_for("max = [1000, 1, 1]").contains("scene.toml:2: navigation has at most 4096 cells a side"));
  EXPECT_TRUE(error_for("max = [1, 0, 1]").contains("above its min"));
  EXPECT_TRUE(error_for("max = [1, 1, 1]\nreachable_from = [[0.5, 0, 0.5]]").contains("not walkable"));
  EXPECT_TRUE(error_for("max = [1, 1, 1]\nslope = 90").contains("scene.toml:5"));
}

}  // namespace
}  // namespace rushlight::test
