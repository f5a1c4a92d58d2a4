#include <cmath>
#include <numbers>

#include "passes/terrain/lod.hpp"
#include "render/support/rig.hpp"
#include "terrain/maps.hpp"

namespace rushlight::test {
namespace {

double hills(dvec2 place) {
  return std::sin(1.3 * place.x) * std::cos(0.9 * place.y) + 0.4 * std::sin(0.37 * place.x + 2.1 * place.y);
}

class TerrainSurface : public Rig {
 protected:
  /// Checks the rig's picture of the terrain round `centre` against the CPU.
  void expect_as_on_the_cpu(Vec3 centre) {
    view.set_camera(from_above(4, centre));
    const LinearPicture depths = buffer("depth");
    const LinearPicture normals = buffer("normal");
    constexpr double pixel_width = 4.0 / side;
    for (int i = 0; i < side * side; i += 7) {
      const ivec2 pixel(i % side, i / side);
      const GroundPoint ground = scene.ground_at(centre.x + place_of(pixel).x, centre.z + place_of(pixel).y);
      ASSERT_NEAR(centre.y + 10 - at(depths, pixel).x, ground.height, pixel_width) << i;
      ASSERT_LT(glm::distance(dvec3(at(normals, pixel)), to_glm(ground.normal)), 0.004) << i;
    }
  }

  double triangles_drawn(const Camera& camera) {
    view.set_camera(camera);
    view.cut();
    buffer("depth");
    return static_cast<double>(view.wait().triangles);
  }
};

TEST_F(TerrainSurface, ASplineOfAParabolaIsThatParabolaLiftedByAThird) {
  scene.set_terrain(terrain_of(33, 32, [](dvec2 place) { return place.x * place.x + 2 * place.y; }));
  const GroundPoint ground = scene.ground_at(3.3, -1.6);
  EXPECT_NEAR(ground.height, 3.3 * 3.3 + 1.0 / 3 - 3.2, 1e-6);
  EXPECT_LT(glm::distance(to_glm(ground.normal), glm::normalize(dvec3(-6.6, 1, -2))), 1e-6);
  EXPECT_EQ(scene.ground_height(1e9, 0), scene.ground_height(16, 0));
  EXPECT_EQ(scene.bounds().max.x, 16);

  scene.remove_terrain();
  EXPECT_EQ(scene.ground_height(3.3, -1.6), 0);
}

TEST_F(TerrainSurface, HeightsAndNormalsAreThoseOfTheCpuNearAndFar) {
  Terrain terrain = terrain_of(65, 64, hills);
  set("terrain.triangle_size", 1.0);
  scene.set_terrain(terrain);
  expect_as_on_the_cpu({.x = 29.5, .y = 0, .z = -3});

  terrain.position = {.x = 5e7, .y = -3e6, .z = 9e6};
  scene.set_terrain(terrain);
  expect_as_on_the_cpu(terrain.position);

  set("terrain.enabled", false);
  EXPECT_EQ(mean_of(buffer("depth")).x, 0);
}

TEST_F(TerrainSurface, NoRasteriserShowsACrackBetweenLevels) {
  // Rough at every scale, so that a vertex out of place would open a wide gap. Its sides are no power of two.
  scene.set_terrain(terrain_of(171, 340, [](dvec2 place) { return hills(place) + 4 * hills(place / 9.0); }));
  view.resize({.width = 256, .height = 192});
  set("terrain.triangle_size", 8.0);
  for (const char* mode : {"compute", "hardware"}) {
    set("raster.mode", mode);
    for (const double x : {-40.3, 0.0, 17.9}) {
      const Vec3 eye{.x = x, .y = scene.ground_height(x, 60) + 7, .z = 60};
      view.set_camera(Camera::look_at(eye, {.x = x + 4, .y = eye.y - 9, .z = 48}));
      const LinearPicture depths = buffer("depth");
      int holes = 0;
      for (std::size_t i = 0; i < depths.rgba.size(); i += 4) holes += depths.rgba[i] == 0 ? 1 : 0;
      EXPECT_EQ(holes, 0) << mode << " at " << x;
    }
  }
}

TEST_F(TerrainSurface, LevelsMorphIntoOneAnother) {
  // A spike that only the levels with a vertex at every sample have.
  scene.set_terrain(terrain_of(129, 128, [](dvec2 place) { return place == dvec2(1, 1) ? 2 : 0; }));
  constexpr Vec3 target{.x = 1, .y = 0, .z = 1};
  set("terrain.triangle_size", 1.0);
  view.resize({.width = 33, .height = 33});
  std::vector<double> heights;
  for (int step = 0; step < 50; ++step) {
    Camera camera = from_above(1, target);
    camera.projection = Projection::perspective;
    camera.position.y = 30 * std::pow(1.015, step);
    view.set_camera(camera);
    heights.push_back(camera.position.y - at(buffer("depth"), {16, 16}).x);
  }
  const double whole_change = std::abs(heights.back() - heights.front());
  EXPECT_GT(whole_change, 0.5);
  for (std::size_t i = 1; i < heights.size(); ++i) EXPECT_LT(std::abs(heights[i] - heights[i - 1]), whole_change / 4);
}

TEST_F(TerrainSurface, EightTimesTheSideAddsAFewRingsAndNoneFromAbove) {
  const Camera from_over_the_player = Camera::look_at({.x = 6, .y = 12, .z = 6}, {});
  const Camera to_the_horizon = Camera::look_at({.x = 0, .y = 4, .z = 0}, {.x = 9, .y = 3, .z = 4});
  scene.set_terrain(terrain_of(65, 256, hills));
  const double near_on_small = triangles_drawn(from_over_the_player);
  const double far_on_small = triangles_drawn(to_the_horizon);
  scene.set_terrain(terrain_of(513, 2048, hills));
  EXPECT_GT(near_on_small, 0);
  EXPECT_LT(triangles_drawn(from_over_the_player), 1.3 * near_on_small);
  EXPECT_LT(triangles_drawn(to_the_horizon), 2.5 * far_on_small);  // For 64 times the area.
}

TEST(TerrainTiles, AViewThatWantsTooManyGetsCoarserOnesThatStillCoverAll) {
  scene::Samples samples{.size = uvec2(57)};
  for (int i = 0; i < 57 * 57; ++i) samples.values.push_back(static_cast<float>(hills(ivec2(i % 57, i / 57))));
  const scene::Land land{.field = std::make_shared<const scene::HeightField>(std::move(samples)), .spacing = dvec2(1)};
  const passes::TerrainViewer viewer{.focus = land.bounds(), .least_quad = 1e-3, .most_tiles = 100};
  passes::ChosenTiles chosen;
  passes::choose_tiles(land, {}, viewer, {}, chosen);

  double area = 0;
  for (const passes::Tile& tile : chosen.tiles) {
    area += std::pow(passes::Lattice(land).spacing.x * (passes::tile_quads << chosen.levels[tile.level].number), 2);
  }
  EXPECT_LE(chosen.tiles.size(), 100);
  EXPECT_GT(chosen.tiles.size(), 1);
  EXPECT_EQ(area, 56 * 56);
}

TEST_F(TerrainSurface, ARidgeOutOfViewCastsItsShadowAndOpenGroundHasNoAcne) {
  // 10 m high and 10 m away, under a sun at 45 degrees: the shadow ends in the picture's middle.
  scene.set_terrain(terrain_of(257, 64, [](dvec2 place) { return place.x <= -10 && place.x > -14 ? 10 : 0; }));
  scene.add(sun({.x = 1, .y = -1, .z = 0}, std::numbers::pi));
  Camera camera = from_above(4);
  camera.projection = Projection::perspective;
  camera.vertical_fov = 22.6;
  view.set_camera(camera);
  const LinearPicture picture = radiance();
  EXPECT_EQ(mean_of(picture, {.x = 0, .y = 0, .width = 24, .height = side}).g, 0);
  const float lit = at(picture, {side - 1, 0}).g;
  EXPECT_GT(lit, 0.1);
  EXPECT_NEAR(mean_of(picture, {.x = 40, .y = 0, .width = 24, .height = side}).g, lit, 0.02 * lit);
}

TEST_F(TerrainSurface, ProbesSeeItsLight) {
  scene.set_terrain(terrain_of(33, 256, [](dvec2) { return -2; }));
  scene.add(model_of({{quad({0, 0, 0}, {0.2, 0, 0}, {0, 0.2, 0})}}));
  scene.add(sun({.x = 0, .y = -1, .z = 0}, std::numbers::pi));
  scene.add(
      IrradianceVolume{.box = {.min = {.x = -1, .y = -1, .z = -1}, .max = {.x = 1, .y = 1, .z = 1}}, .spacing = 2});
  view.set_camera(Camera::look_at({.x = 0, .y = 0, .z = 1}, {}));
  const LinearPicture picture = radiance();
  // An upright white card has the ground in half of its view.
  const float ground = at(picture, {side / 2, side - 1}).g;
  EXPECT_GT(ground, 0.1);
  EXPECT_NEAR(centre_of(picture).g, ground / 2, 0.1 * ground);
}

}  // namespace
}  // namespace rushlight::test
