#include "terrain_layers/fixture.hpp"

namespace rushlight::test {
namespace {

class TerrainDecals : public PaintedTerrain {};

TEST_F(TerrainDecals, APatchLiesAsItIsTurnedWithinItsAlpha) {
  const TerrainDecalId id =
      scene.add(TerrainDecal{.material = {.colour_map = quarters()}, .position = {.x = 0.5}, .width = 2, .length = 3});
  EXPECT_TRUE(is_near(albedo_at({0, -1}), {1, 0, 0}));
  EXPECT_TRUE(is_near(albedo_at({1, -1}), {0, 1, 0}));
  EXPECT_TRUE(is_near(albedo_at({1, 1}), grey));
  EXPECT_TRUE(is_near(albedo_at({-0.7, -1}), grey));

  scene.change(id, {.material = {.colour_map = quarters()}, .rotation = 90, .width = 2, .length = 3});
  EXPECT_TRUE(is_near(albedo_at({-1, 0.5}), {1, 0, 0}));
  EXPECT_TRUE(is_near(albedo_at({0, -1.3}), grey));

  set("terrain_decals.enabled", false);
  EXPECT_TRUE(is_near(albedo_at({-1, 0.5}), grey));
}

TEST_F(TerrainDecals, TheyBlendByOrderAndThenAsAdded) {
  scene.add(TerrainDecal{.material = {.tint = blue}, .order = 1, .opacity = 0.25});
  for (int under = 0; under < 70; ++under) scene.add(TerrainDecal{.material = {.tint = red}});
  scene.add(TerrainDecal{.material = {.tint = green}});
  EXPECT_TRUE(is_near(albedo_at({0, 0}), {0, 0.75, 0.25}));
}

// Half opacity shows both a crack between pieces and an overlap.
TEST_F(TerrainDecals, ARoadPassesThroughItsPointsWithNoSeams) {
  scene.set_terrain_layers({plain({})});
  const std::vector<Vec3> points{{.x = -3, .z = 1}, {.x = -1, .z = -1}, {.x = 1, .z = 1}, {.x = 3, .z = -1}};
  scene.add(TerrainDecal{.material = {.tint = red}, .width = 0.5, .points = points, .opacity = 0.5});
  const LinearPicture albedo = buffer("albedo");
  for (const dvec2 place : {dvec2(-1, -1), dvec2(0, 0), dvec2(1, 1), dvec2(-1, -1.1), dvec2(1.1, 1.1)}) {
    EXPECT_NEAR(at(albedo, pixel_at(place)).r, 0.5, 0.01);
  }
  EXPECT_EQ(at(albedo, pixel_at({-1, 1})).r, 0);
  for (int x = 0; x < side; ++x) {
    float reddest = 0;
    for (int y = 0; y < side; ++y) reddest = std::max(reddest, at(albedo, {x, y}).r);
    EXPECT_NEAR(reddest, 0.5, 0.01) << x;
  }
}

TEST_F(TerrainDecals, ARoadThatIsThinnerThanAPixelKeepsItsShare) {
  scene.set_terrain_layers({plain({})});
  const std::vector<Vec3> points{{.x = -5, .z = -1}, {.x = 5, .z = 1}};
  scene.add(TerrainDecal{.material = {.tint = red}, .width = 0.02, .points = points});
  EXPECT_NEAR(mean_of(direct("albedo")).r, 0.02 / 4, 0.002);
}

TEST_F(TerrainDecals, AChangeRedrawsOnlyThePagesThatItTouches) {
  view.resize({.width = 4 * side, .height = 4 * side});
  scene.set_terrain_layers({plain(red)});
  const FrameStats first = draw();
  const LinearPicture bare = buffer("albedo");
  ASSERT_GE(first.pages_drawn, 16);
  EXPECT_EQ(draw().pages_drawn, 0);

  TerrainDecal spot{.material = {.tint = green}, .position = {.x = 1, .z = 1}, .width = 0.1, .length = 0.1};
  const TerrainDecalId id = scene.add(spot);
  // It lies on one page of each level that the view needs.
  constexpr uint levels = 5;
  EXPECT_EQ(draw().pages_drawn, levels);
  EXPECT_EQ(centre_of(cropped(buffer("albedo"), {.x = 190, .y = 190, .width = 4, .height = 4})).g, 1);

  scene.change(id, spot);
  scene.add(TerrainDecal{.position = {.x = 100}});
  EXPECT_EQ(draw().pages_drawn, 0);

  spot.position = {.x = -1, .z = -1};
  scene.change(id, spot);
  EXPECT_LE(draw().pages_drawn, 2 * levels);
  EXPECT_EQ(centre_of(cropped(buffer("albedo"), {.x = 190, .y = 190, .width = 4, .height = 4})).g, 0);

  scene.remove(id);
  EXPECT_EQ(largest_difference(buffer("albedo"), bare), 0);
}

TEST_F(TerrainDecals, BadOnesAreRefused) {
  EXPECT_THROW(scene.add(TerrainDecal{.width = 0}), Error);
  EXPECT_THROW(scene.add(TerrainDecal{.points = {{}}}), Error);
  EXPECT_THROW(scene.add(TerrainDecal{.points = {{.x = 1}, {.x = 1, .y = 1}}}), Error);
  EXPECT_THROW(scene.remove(TerrainDecalId{7}), Error);

  TerrainDecal zigzag;
  for (int point = 0; point < 1000; ++point) zigzag.points.push_back({.x = 1.0 * point, .z = 1.0 * (point % 2)});
  EXPECT_THROW(scene.add(zigzag), Error);
}

}  // namespace
}  // namespace rushlight::test
