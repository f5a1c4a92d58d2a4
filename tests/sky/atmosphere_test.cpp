#include <cmath>
#include <numbers>

#include "sky/outdoors.hpp"

namespace rushlight::test {
namespace {

constexpr double pi = std::numbers::pi;

using OpenAir = Outdoors;

TEST_F(OpenAir, MatchesPathTracing) {
  for (const double sun_elevation : {40.0, 6.0}) {
    const Sky sky{
        .sun_elevation = sun_elevation, .sun_azimuth = 0, .haze = 4, .haze_anisotropy = 0.6, .ground_colour = {}};
    scene.set_sky(sky);
    for (const dvec2 angles : {dvec2(70, 90), dvec2(15, 25), dvec2(10, 170)}) {
      look(angles.x, angles.y, 2);
      EXPECT_NEAR(centre_of(radiance()).g / traced_nits(sky, towards(angles.x, angles.y)), 1, 0.1)
          << sun_elevation << " " << angles.x;
    }
  }
  set("sky.enabled", false);
  EXPECT_EQ(centre_of(radiance()), vec4(0));
}

TEST_F(OpenAir, TheSunsDiscAndItsLightAreDimmedAndReddenedAlike) {
  const Sky sky{.sun_elevation = 8, .sun_azimuth = 90, .disc_scale = 4};
  scene.set_sky(sky);
  constexpr double field_of_view = 4;
  look(8, 90, field_of_view);
  const vec4 disc = mean_of(radiance()) * static_cast<float>(std::pow(glm::radians(field_of_view), 2));
  EXPECT_NEAR(disc.g / direct_lux(sky), 1, 0.03);
  EXPECT_GT(disc.r, 2 * disc.b);

  // A wall that faces the sun loses just that when a screen shadows it.
  set("shadows.enabled", true);
  scene.add(model_of({{.shape = quad({-1, 0, 0}, {0, 0, -1}, {0, 1, 0})}}));
  look(0, 270, 10);
  const float lit = centre_of(radiance()).g;
  scene.add(model_of({{.shape = box({2, 0, 0}, {0.1, 3, 3})}}));
  EXPECT_NEAR((lit - centre_of(radiance()).g) * pi / (direct_lux(sky) * towards(8, 90).x), 1, 0.02);
}

TEST_F(OpenAir, DuskIsBlueAndLightsTheGroundAsMuchAsItShows) {
  scene.set_sky({.sun_elevation = -4, .stars = 0});
  constexpr double half_extent = 14;
  look(89.99, 0, 2 * glm::degrees(std::atan(half_extent)));
  view.resize({.width = 128, .height = 128});
  const LinearPicture dome = radiance();
  dvec4 sum(0);
  for (int i = 0; i < 128 * 128; ++i) {
    const ivec2 pixel(i % 128, i / 128);
    const dvec2 place = ((dvec2(pixel) + 0.5) / 64.0 - 1.0) * half_extent;
    sum += dvec4(vec3(at(dome, pixel)), 1) / std::pow(1 + glm::dot(place, place), 2);
  }
  EXPECT_GT(centre_of(dome).b, 2 * centre_of(dome).r);

  scene.add(model_of({{.shape = ground(3)}}));
  view.set_camera(from_above(4));
  const float lit = centre_of(radiance()).b;
  EXPECT_NEAR(lit / (sum.b / sum.w), 1, 0.05);

  scene.set_sky({.sun_elevation = -4, .brightness = 1e-3, .tint = {.r = 1, .g = 1, .b = 0.5}});
  EXPECT_NEAR(centre_of(radiance()).b / lit, 5e-4, 1e-5);

  // Probes see it too, and follow it.
  scene.add(
      IrradianceVolume{.box = {.min = {.x = -3, .y = -0.2, .z = -3}, .max = {.x = 3, .y = 3, .z = 3}}, .spacing = 6});
  EXPECT_NEAR(centre_of(radiance()).b / lit, 5e-4, 1e-4);
  scene.set_sky({.sun_elevation = -4});
  EXPECT_NEAR(centre_of(radiance()).b / lit, 1, 0.2);
}

TEST_F(OpenAir, AFullMoonGivesAQuarterOfALux) {
  scene.add(model_of({{.shape = ground(3)}}));
  scene.set_sky({.sun_elevation = -50, .moon_elevation = 80});
  EXPECT_NEAR(centre_of(radiance()).g * pi, 0.25, 0.03);
}

TEST_F(OpenAir, DimsFarSurfacesByBeersLaw) {
  const Sky sky{.brightness = 0, .haze = 30};
  scene.set_sky(sky);
  scene.add(model_of({{.shape = quad({0, 0, -5000}, {500, 0, 0}, {0, 500, 0}), .material = glowing(vec3(1))}}));
  look(0, 0, 1);
  EXPECT_NEAR(centre_of(radiance()).g, std::exp(-5 * extinction_at_sea(sky)), 0.01);
}

TEST_F(OpenAir, ItsLightIsMadeAgainOnlyAfterAChange) {
  scene.set_sky({.hour = 9});
  view.draw();
  EXPECT_FALSE(frame_runs("sky.light"));
  scene.set_sky({.hour = 10});
  int frames = 0;
  while (frames < 20 && frame_runs("sky.light")) ++frames;
  EXPECT_GT(frames, 1);
  EXPECT_LT(frames, 20);
}

TEST_F(OpenAir, RefusesValuesOutOfRange) {
  EXPECT_THROW(scene.set_sky({.sun_elevation = 91}), Error);
  EXPECT_THROW(scene.set_sky({.hour = std::nan("")}), Error);
  EXPECT_THROW(scene.set_sky({.tint = {.r = -1}}), Error);
}

TEST(TimeOfDay, FollowsTheSunsPath) {
  const Sky noon = with_angles(blend(Sky{.hour = 6}, Sky{.hour = 18}, 0.5));
  EXPECT_NEAR(noon.sun_elevation, 40, 1);
  EXPECT_NEAR(noon.sun_azimuth, 180, 1e-6);
  EXPECT_NEAR(with_angles({.hour = 6}).sun_azimuth, 90, 1);
  EXPECT_NEAR(with_angles({.hour = 24}).moon_elevation, 40, 1);
  EXPECT_NEAR(blend(Sky{.brightness = 100}, Sky{.brightness = 1}, 0.5).brightness, 10, 1e-9);
}

}  // namespace
}  // namespace rushlight::test
