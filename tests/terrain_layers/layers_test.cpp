#include "terrain_layers/fixture.hpp"

namespace rushlight::test {
namespace {

class TerrainLayers : public PaintedTerrain {
 protected:
  /// The share of a green layer over a red one.
  float cover_at(dvec2 place) { return albedo_at(place).g; }
};

TEST_F(TerrainLayers, ProbesSeeANewOne) {
  scene.add(model_of({{quad({0, 2, 0}, {0.2, 0, 0}, {0, 0.2, 0})}}));
  scene.add(sun({.x = 0, .y = -1, .z = 0}, std::numbers::pi));
  scene.add(IrradianceVolume{.box = {.min = {-1, 1, -1}, .max = {1, 3, 1}}, .spacing = 2});
  view.set_camera(Camera::look_at({0, 2, 1}, {0, 2, 0}));
  scene.set_terrain_layers({plain({.r = 1})});
  const vec4 over_red = centre_of(radiance());
  EXPECT_GT(over_red.r, over_red.g + 0.2);

  scene.set_terrain_layers({plain({.g = 1})});
  const vec4 over_green = centre_of(radiance());
  EXPECT_NEAR(over_green.g, over_red.r, 0.02);
  EXPECT_NEAR(over_green.r, over_red.g, 0.02);
}

TEST_F(TerrainLayers, TheFirstLiesEverywhereUntilTheyAreTurnedOff) {
  TerrainLayer layer = plain({.r = 0.5, .g = 1, .b = 1});
  layer.material.colour_map = even({1, 0.5, 0, 1});
  layer.material.occlusion_roughness_map = even({0.6, 0.8, 0, 1});
  layer.material.roughness = 0.5;
  layer.material.normal_map = even(stored_normal({0.3, 0.4, 1}));
  layer.tiling = Tiling::shifted;
  layer.weight = 0;
  scene.set_terrain_layers({layer});
  EXPECT_TRUE(is_near(albedo_at({1, 1}), {0.5, 0.216, 0}));
  EXPECT_NEAR(value_at("roughness", {1, 1}).r, 0.4, 0.01);
  EXPECT_NEAR(value_at("baked_ao", {1, 1}).r, 0.6, 0.01);
  EXPECT_TRUE(is_near(value_at("normal", {1, 1}), glm::normalize(vec3(0.3, 1, -0.4)), 0.015F));

  set("terrain_layers.enabled", false);
  EXPECT_TRUE(is_near(albedo_at({1, 1}), grey));
  EXPECT_EQ(draw().pages_wanted, 0);
}

TEST_F(TerrainLayers, AWeightMapIsStretchedOverTheTerrain) {
  TerrainLayer painted = plain(green);
  painted.weight_map = quarters();
  painted.weight_channel = ImageChannel::blue;
  painted.weight = 0.75;
  scene.set_terrain_layers({plain(red), painted});
  EXPECT_NEAR(cover_at({-1, 1}), 0.75, 0.01);
  for (const dvec2 place : {dvec2(1, 1), dvec2(1, -1), dvec2(-1, -1)}) EXPECT_EQ(cover_at(place), 0);
}

TEST_F(TerrainLayers, AltitudeFadesOverItsBand) {
  shape(16, [](dvec2 place) { return 2 + place.x / 2; });
  TerrainLayer high = plain(green);
  high.altitude = {.min = 1.5, .max = 2.6, .fade = 0.4};
  scene.set_terrain_layers({plain(red), high});
  const LinearPicture albedo = buffer("albedo");
  for (int x = 0; x < side; ++x) {
    const double y = 2 + place_of({x, 0}).x / 2;
    EXPECT_NEAR(at(albedo, {x, 20}).g, std::clamp(std::min(y - 1.5, 2.6 - y) / 0.4 + 0.5, 0.0, 1.0), 0.03) << x;
  }
}

TEST_F(TerrainLayers, SlopeFadesOverItsBandButNotAtLevelGround) {
  shape(8, [](dvec2 place) { return place.y * place.y / 4; });
  TerrainLayer gentle = plain(green);
  gentle.slope = {.min = 0, .max = 25, .fade = 20};
  scene.set_terrain_layers({plain(red), gentle});
  const LinearPicture albedo = buffer("albedo");
  for (int y = 0; y < side; ++y) {
    const double degrees = glm::degrees(std::atan(std::abs(place_of({0, y}).y) / 2));
    EXPECT_NEAR(at(albedo, {20, y}).g, std::clamp((25 - degrees) / 20 + 0.5, 0.0, 1.0), 0.03) << y;
  }
}

TEST_F(TerrainLayers, AtHalfCoverTheHigherMaterialShows) {
  TerrainLayer stones = plain(red);
  stones.material.height_map = quarters();  // High in the top left quarter alone.
  stones.tiling = Tiling::regular;
  stones.tile_size = 8;
  TerrainLayer snow = plain(green);
  snow.weight = 0.5;
  snow.softness = 0;
  snow.tile_size = 8;
  scene.set_terrain_layers({stones, snow});
  EXPECT_EQ(cover_at({1, 1}), 0);
  EXPECT_EQ(cover_at({-1, 1}), 1);
}

TEST_F(TerrainLayers, RaggednessMakesPatchesAndKeepsTheMeanCover) {
  TerrainLayer patchy = plain(green);
  patchy.weight = 0.5;
  patchy.raggedness = 1;
  patchy.ragged_size = 0.4;
  scene.set_terrain_layers({plain(red), patchy});
  const LinearPicture ragged = buffer("albedo");
  EXPECT_NEAR(mean_of(ragged).g, 0.5, 0.12);
  patchy.raggedness = 0;
  scene.set_terrain_layers({plain(red), patchy});
  EXPECT_GT(share_that_differs(ragged, buffer("albedo"), 0.4F), 0.6);
}

TEST_F(TerrainLayers, OnlyRegularTilingRepeats) {
  TerrainLayer layer = plain({.r = 1, .g = 1, .b = 1});
  layer.material.colour_map = blotches();
  const auto share_unlike_next_tile = [&](Tiling tiling) {
    layer.tiling = tiling;
    scene.set_terrain_layers({layer});
    const LinearPicture albedo = buffer("albedo");
    return share_that_differs(cropped(albedo, {.width = side / 2, .height = side}),
                              cropped(albedo, {.x = side / 2, .width = side / 2, .height = side}), 0.05F);
  };
  EXPECT_EQ(share_unlike_next_tile(Tiling::regular), 0);
  EXPECT_GT(share_unlike_next_tile(Tiling::shifted), 0.8);
  EXPECT_GT(share_unlike_next_tile(Tiling::turned), 0.8);
}

// Projected from above, the green waves would be four times as long.
TEST_F(TerrainLayers, MapsKeepTheirSizeOnACliff) {
  shape(16, [](dvec2 place) { return -4 * place.y; });
  TerrainLayer layer = plain({.r = 1, .g = 1, .b = 1});
  layer.material.colour_map = blotches();
  layer.tiling = Tiling::regular;
  scene.set_terrain_layers({layer});
  view.set_camera({.position = {.z = 5}, .projection = Projection::orthographic, .height = 4});
  const LinearPicture albedo = buffer("albedo");
  for (int y = 0; y < side; ++y) {
    const double stored = 0.6 + 0.3 * std::sin(2 * std::numbers::pi * place_of({0, y}).y);
    EXPECT_NEAR(at(albedo, {20, y}).g, std::pow((stored + 0.055) / 1.055, 2.4), 0.05) << y;
  }
}

TEST_F(TerrainLayers, BumpsTooSmallForAPageRoughenIt) {
  TerrainLayer layer = plain(red);
  layer.material.roughness = 0.1;
  layer.material.normal_map = even(stored_normal({0, 0, 1}));
  scene.set_terrain_layers({layer});
  EXPECT_NEAR(mean_of(buffer("roughness")).r, 0.1, 0.01);
  layer.material.normal_map = Texture(ridges());
  scene.set_terrain_layers({layer});
  EXPECT_GT(mean_of(buffer("roughness")).r, 0.35);
}

TEST_F(TerrainLayers, ATrailLayerShowsInTrailsWithNoPageRedrawn) {
  scene.set_terrain({.heights = HeightMap({.width = 2, .height = 2}, {0, 0, 0, 0}),
                     .size = {.x = 16, .y = 1, .z = 16},
                     .trails = {.depth = 0.3}});
  TerrainLayer packed = plain(green);
  packed.trail_depth = 0.1;
  scene.set_terrain_layers({plain(red), packed});
  draw();

  const ObjectId foot = scene.add(baked(assemble({{ground(0.01F, 0), matt(grey)}})), {.position = {.x = 1, .y = 0.2}});
  scene.set_capsules(foot, {{.radius = 0.5}});
  scene.set_time(0.05);
  EXPECT_EQ(draw().pages_drawn, 0);
  EXPECT_EQ(cover_at({1.1, 0.1}), 1);
  EXPECT_EQ(cover_at({-1, 0}), 0);
}

TEST_F(TerrainLayers, BadOnesAreRefusedAndChangeNothing) {
  scene.set_terrain_layers({plain(red)});
  EXPECT_THROW(scene.set_terrain_layers(std::vector(9, plain(green))), Error);
  EXPECT_THROW(scene.set_terrain_layers({{.tile_size = 0}}), Error);
  EXPECT_THROW(scene.set_terrain_layers({{.slope = {.min = 50, .max = 40}}}), Error);
  EXPECT_THROW(scene.set_terrain_layers({{.softness = std::nan("")}}), Error);
  const Texture wide(Picture{.size = {.width = 2, .height = 1}, .rgba = std::vector<std::uint8_t>(8)});
  EXPECT_THROW(scene.set_terrain_layers({{.material = {.colour_map = quarters(), .height_map = wide}}}), Error);
  EXPECT_TRUE(is_near(albedo_at({0, 0}), {1, 0, 0}));
}

}  // namespace
}  // namespace rushlight::test
