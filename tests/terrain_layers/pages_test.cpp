#include "terrain_layers/fixture.hpp"

namespace rushlight::test {
namespace {

/// 8 km of hills, with two mapped layers and a road.
class VirtualTexture : public PaintedTerrain {
 protected:
  VirtualTexture() {
    shape(8000, [](dvec2 place) { return 60 * std::sin(place.x / 300) * std::sin(place.y / 400); });
    TerrainLayer soil{.material = {.colour_map = blotches()}, .tile_size = 8};
    TerrainLayer moss{.material = {.tint = {.r = 0.1, .g = 0.3, .b = 0.1}}, .weight = 0.4, .ragged_size = 30};
    scene.set_terrain_layers({soil, moss});
    scene.add(TerrainDecal{.material = {.tint = red}, .width = 3, .points = {{.x = 3902, .z = 3950}, {.x = 3890}}});
    go_to(far_corner);
  }

  void go_to(dvec2 place) { stand_at(place, scene.ground_height(place.x, place.y) + 6); }

  static constexpr dvec2 far_corner{3900, 3900};
};

TEST_F(VirtualTexture, PagesAgreeWithDirectEvaluation) {
  // At a grazing angle pages filter the layers' borders, which direct evaluation samples at one point.
  EXPECT_GT(psnr(buffer("albedo"), direct("albedo")), 22);
  EXPECT_GT(draw().pages_wanted, 10);

  shape(8000, [](dvec2) { return 0.0; });
  for (const double metres_seen : {3.0, 10.0, 4000.0}) {
    view.set_camera(from_above(metres_seen, {.x = 3900, .z = 3900}));
    EXPECT_GT(psnr(buffer("albedo"), direct("albedo")), 32) << metres_seen;
  }
}

// Floats from the terrain's corner would be a whole texel coarse here.
TEST_F(VirtualTexture, MillimetresAreSharpAfterEightKilometres) {
  shape(8000, [](dvec2) { return 0.0; });
  scene.set_terrain_layers({{.material = {.colour_map = blotches()}, .tile_size = 0.1}});
  view.set_camera(from_above(0.2, {.x = 3990, .z = 3990}));
  EXPECT_GT(psnr(buffer("albedo"), direct("albedo")), 35);
}

TEST_F(VirtualTexture, EightKilometresStayWithinThePool) {
  constexpr uint pool_pages = 64;
  set("virtual_texture.pool_pages", double{pool_pages});
  const LinearPicture at_first = buffer("albedo");

  uint drawn = 0;
  for (const double along : {2000.0, 700.0, -500.0, -1900.0, -3000.0}) {
    go_to({along, along});
    view.cut();
    const FrameStats stats = draw();
    EXPECT_LE(stats.pages_wanted, pool_pages);
    drawn += stats.pages_drawn;
  }
  ASSERT_GT(drawn, pool_pages);

  // The pages come back to other slots, and give the same pixels.
  go_to(far_corner);
  view.cut();
  EXPECT_GT(draw().pages_drawn, 0);
  EXPECT_EQ(largest_difference(buffer("albedo"), at_first), 0);
}

TEST_F(VirtualTexture, APoolThatIsTooSmallBlursThePicture) {
  const LinearPicture sharp = buffer("albedo");
  set("virtual_texture.pool_pages", 16.0);
  const FrameStats stats = draw();
  EXPECT_GT(stats.pages_wanted, 16);
  EXPECT_EQ(stats.pages_drawn, 16);
  const LinearPicture blurred = buffer("albedo");
  EXPECT_GT(share_that_differs(blurred, sharp), 0.1);
  EXPECT_TRUE(is_near(mean_of(blurred), mean_of(sharp), 0.03F));
}

TEST_F(VirtualTexture, OnlyRealTimeFramesPutPagesOff) {
  set("virtual_texture.page_limit", 2.0);
  EXPECT_GT(draw().pages_drawn, 2);
  go_to({0, 0});
  EXPECT_EQ(draw().pages_drawn, 2);
  EXPECT_EQ(draw().pages_drawn, 2);

  const LinearPicture still = buffer("albedo");
  EXPECT_EQ(draw().pages_drawn, 0);
  set("virtual_texture.pool_pages", 256.0);
  EXPECT_EQ(largest_difference(buffer("albedo"), still), 0);
}

TEST_F(VirtualTexture, NewHeightsRedrawIt) {
  TerrainLayer high = plain(green);
  high.altitude = {.min = 1, .fade = 0};
  scene.set_terrain_layers({plain(red), high});
  view.set_camera(from_above(4));
  shape(16, [](dvec2) { return 0.0; });
  EXPECT_EQ(albedo_at({0, 0}).g, 0);
  shape(16, [](dvec2) { return 2.0; });
  EXPECT_EQ(albedo_at({0, 0}).g, 1);
}

}  // namespace
}  // namespace rushlight::test
