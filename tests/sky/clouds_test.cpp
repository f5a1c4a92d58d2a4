#include <array>
#include <cmath>

#include "rushlight/scene_file.hpp"
#include "sky/outdoors.hpp"
#include "support/scratch.hpp"

namespace rushlight::test {
namespace {

Texture grey_volume(Size size) {
  return Texture({.size = size, .rgba = std::vector<std::uint8_t>(std::size_t{4} * size.width * size.height, 128)});
}

/// A storm to the west of the origin, and clear air to its east. It has no noise.
Clouds western_storm() {
  Picture map{.size = {.width = 16, .height = 1}};
  for (int x = 0; x < 16; ++x)
    map.rgba.append_range(std::array<std::uint8_t, 4>{static_cast<std::uint8_t>(x < 8 ? 255 : 0), 255, 0, 255});
  return {.weather_map = Texture(map),
          .weather_size = 32'000,
          .shape_volume = grey_volume({.width = 2, .height = 4}),
          .detail_volume = grey_volume({.width = 1, .height = 1}),
          .velocity = {}};
}

/// How much more the picture bends at the worst of a block's four columns than at the mean of them. Blocks give 2.
double blockiness(const LinearPicture& picture) {
  std::array<double, 4> bends{};
  for (int y = 0; y < picture.size.height; ++y) {
    for (int x = 4; x < picture.size.width - 4; ++x) {
      bends.at(x % 4) += std::abs(at(picture, {x - 1, y}).g - 2 * at(picture, {x, y}).g + at(picture, {x + 1, y}).g);
    }
  }
  return 4 * std::ranges::max(bends) / (bends[0] + bends[1] + bends[2] + bends[3]);
}

using Cloud = Outdoors;

TEST_F(Cloud, OneInSixteenConvergesAndNeverShowsBlocks) {
  for (const char* key : {"exposure.auto", "sharpen.enabled", "dither.enabled"}) set(key, false);
  set("exposure.ev", 14.0);
  scene.set_sky({});
  scene.set_clouds({.velocity = {}});
  look(14, 0, 6);
  const LinearPicture whole = displayed(16);

  set("clouds.march", "one_in_16");
  look(14, 15, 6);  // Out of sight, but not so far as to count as a jump.
  displayed();
  look(14, 0, 6);
  const LinearPicture turned = displayed();
  EXPECT_LT(psnr(turned, whole), 35);
  EXPECT_LT(blockiness(turned), 1.35);
  for (int frame = 1; frame < 96; ++frame) {
    const LinearPicture picture = displayed();
    EXPECT_LT(blockiness(picture), 1.5) << frame;
  }
  EXPECT_GT(psnr(displayed(), whole), 35);

  set("clouds.enabled", false);
  EXPECT_LT(psnr(displayed(), whole), 25);
}

TEST_F(Cloud, APaintedStormHidesTheEnvironmentAndShadowsTheGround) {
  scene.set_environment(Environment(Colour{.r = 1, .g = 1, .b = 1}));
  scene.add(sun({.y = -1}, 100));
  scene.add(model_of({{.shape = ground(20'000, -5)}}));
  scene.set_clouds(western_storm());
  look(40, 270, 5);
  EXPECT_GT(centre_of(radiance()).a, 0.99);
  look(40, 90, 5);
  EXPECT_LT(glm::distance(centre_of(radiance()), vec4(1, 1, 1, 0)), 1e-3);

  const auto sunlit_share = [&](const LinearPicture& picture, int x) {
    return at(picture, {x, side / 2}).g * 3.14159 / 100;
  };
  view.set_camera(from_above(16'000));
  const LinearPicture before = radiance();
  EXPECT_NEAR(sunlit_share(before, 56) - sunlit_share(before, 8), 1, 0.01);

  Clouds blown = western_storm();
  blown.velocity = {.x = 160};
  scene.set_clouds(blown);
  scene.set_time(100);
  const LinearPicture after = radiance();
  EXPECT_NEAR(sunlit_share(after, 8) - sunlit_share(after, 56), 1, 0.01);
}

TEST_F(Cloud, KeyedCloudsFollowTheirFilesClock) {
  const SceneFile file = SceneFile::load(Scratch().write("wind.toml", R"(version = 1
    clouds = [{time = 0, velocity = [0, 0, 0]}, {time = 10, velocity = [100, 0, 0]}])"));
  scene.add(sun({.y = -1}, 100));
  scene.add(model_of({{.shape = ground(20'000, -5)}}));
  view.set_camera(from_above(16'000));
  const auto shadows_at = [&](double start, double seconds) {
    SceneInstance wind(scene, file, start);
    wind.set_time(start + seconds);
    return radiance();
  };
  const LinearPicture early = shadows_at(0, 8);
  EXPECT_GT(largest_difference(shadows_at(0, 30), early), 1);
  EXPECT_LT(largest_difference(shadows_at(50, 8), early), 0.1);
}

TEST_F(Cloud, ACameraThatLooksDownMarchesNothing) {
  scene.set_clouds(western_storm());
  EXPECT_FALSE(frame_runs("clouds.march"));
  look(10, 0);
  EXPECT_TRUE(frame_runs("clouds.march"));
  EXPECT_TRUE(frame_runs("clouds.resolve"));
}

TEST_F(Cloud, BlendingCrossFadesTheWeatherMaps) {
  const Clouds storm = western_storm();
  const Clouds between = blend(Clouds{.coverage = 0.1}, storm, 0.25);
  EXPECT_FALSE(between.weather_map);
  EXPECT_EQ(between.next_weather_map, storm.weather_map);
  EXPECT_DOUBLE_EQ(between.weather_fade, 0.25);
  EXPECT_DOUBLE_EQ(between.coverage, 0.2);
}

TEST_F(Cloud, RefusesValuesOutOfRangeAndMisshapenVolumes) {
  EXPECT_THROW(scene.set_clouds({.coverage = 1.1}), Error);
  EXPECT_THROW(scene.set_clouds({.shape_volume = grey_volume({.width = 4, .height = 6})}), Error);
  EXPECT_THROW(scene.set_clouds({.offset = {.x = std::nan("")}}), Error);
}

}  // namespace
}  // namespace rushlight::test
