#include <numeric>

#include "swarm/vermin.hpp"

namespace rushlight::test {
namespace {

class SwarmDrawing : public Vermin {
 protected:
  std::array<std::uint64_t, 4> lod_counts() {
    buffer("depth");
    return view.wait().swarm_lods;
  }
};

TEST_F(SwarmDrawing, LodsFollowSizeAndCapsKeepTheLargest) {
  scene.set_swarm(rats(500));
  EXPECT_EQ(lod_counts(), (std::array<std::uint64_t, 4>{0, 0, 0, 500}));

  Swarm street = rats(1500);
  street.size = {.x = 2, .z = 12};
  street.variety = 0;
  scene.set_swarm(street);
  set("swarm.detail", 8.0);
  view.set_camera({.position = {.y = 0.2, .z = 4}, .rotation = {.x = -0.1, .w = 1}});
  const auto free = lod_counts();
  for (const std::uint64_t count : free) EXPECT_GT(count, 0);

  set("swarm.lod0_cap", 0.0);
  set("swarm.lod1_cap", 10.0);
  set("swarm.lod2_cap", 30.0);
  const auto capped = lod_counts();
  EXPECT_EQ(capped[0], 0);
  EXPECT_NEAR(static_cast<double>(capped[1]), 9, 1);
  EXPECT_NEAR(static_cast<double>(capped[2]), 28, 2);
  EXPECT_EQ(std::reduce(capped.begin(), capped.end()), std::reduce(free.begin(), free.end()));
  const LinearPicture lods = buffer("lod");
  const LinearPicture depths = buffer("depth");
  std::array<std::vector<float>, 4> depths_by_lod;
  for (int index = 0; index < side * side; ++index) {
    const ivec2 pixel(index % side, index / side);
    if (at(lods, pixel).a > 0) depths_by_lod.at(static_cast<int>(at(lods, pixel).r)).push_back(at(depths, pixel).r);
  }
  ASSERT_FALSE(depths_by_lod[1].empty() || depths_by_lod[3].empty());
  EXPECT_LT(std::ranges::max(depths_by_lod[1]), std::ranges::min(depths_by_lod[3]));

  set("swarm.enabled", false);
  EXPECT_EQ(mean_of(buffer("depth")).a, 0);
}

TEST_F(SwarmDrawing, EveryRasterModeShowsThemWhereTheyAre) {
  Swarm swarm = rats(12);
  swarm.length = 0.8;
  scene.set_swarm(swarm);
  play(0.5);
  const LinearPicture depth = buffer("depth");
  for (const Vec3 rat : scene.swarm_positions()) EXPECT_EQ(at(depth, pixel_at({rat.x, rat.z})).a, 1);
  EXPECT_LT(mean_of(depth).a, 0.2);
  for (const char* mode : {"hardware", "hybrid"}) {
    set("raster.mode", mode);
    EXPECT_EQ(largest_difference(buffer("depth"), depth), 0) << mode;
  }
}

TEST_F(SwarmDrawing, MotionVectorsFollowTheAnimal) {
  Swarm swarm = rats(1);
  swarm.length = 0.8;
  scene.set_swarm(swarm);
  play(0.5);
  const Vec3 before = scene.swarm_positions().at(0);
  play(1.0 / 60);
  const Vec3 after = scene.swarm_positions().at(0);
  buffer("motion");
  play(1.0 / 60);  // A picture is one step behind.
  const dvec2 moved = dvec2(after.x - before.x, after.z - before.z) * (side / 4.0);
  ASSERT_GT(glm::length(moved), 0.1);
  EXPECT_LT(glm::distance(dvec2(at(buffer("motion"), pixel_at({after.x, after.z}))), moved), 0.3 * glm::length(moved));
}

TEST_F(SwarmDrawing, TheirShadowsMoveWithThemInACachedMap) {
  scene.add(model_of({{ground(3)}}));
  scene.add(sun({.x = 0.3, .y = -1}, 3));
  Swarm swarm = rats(40);
  swarm.length = 0.6;
  swarm.floor = 20;  // Behind the camera.
  swarm.centre.x = -6;
  scene.set_swarm(swarm);
  set("taa.enabled", false);
  const LinearPicture first = view.take_linear_picture({.samples = 1});
  play(0.5);
  const LinearPicture second = view.take_linear_picture({.samples = 1});
  EXPECT_GT(share_that_differs(first, second, 0.2F), 0.05);

  set("swarm.enabled", false);
  const float unshadowed = mean_of(view.take_linear_picture({.samples = 1})).r;
  EXPECT_LT(mean_of(second).r, 0.93 * unshadowed);
}

TEST_F(SwarmDrawing, TwoRunsAndASplitShotAreEqual) {
  scene.set_swarm(rats(3000));
  scene.add(Lure{});
  scene.add(torch(1));
  play(0);
  for (int frame = 1; frame <= 6; ++frame) {
    scene.set_time(frame / 6.0);
    buffer("albedo");
  }
  const LinearPicture whole = buffer("albedo");
  const std::vector<Vec3> positions = scene.swarm_positions();

  scene.set_time(0);
  view.cut();
  play(1);
  EXPECT_EQ(scene.swarm_positions(), positions);
  EXPECT_EQ(largest_difference(buffer("albedo"), whole), 0);
  EXPECT_GT(mean_of(whole).a, 0.3);
}

}  // namespace
}  // namespace rushlight::test
