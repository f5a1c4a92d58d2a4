#include <cmath>
#include <numbers>

#include "render/support/rig.hpp"

namespace rushlight::test {
namespace {

constexpr double pi = std::numbers::pi;

/// `radiance_at` takes a unit direction.
template <class Function>
Environment sky_of(const Function& radiance_at) {
  LinearPicture panorama{.size = {.width = 128, .height = 64}};
  for (int i = 0; i < 128 * 64; ++i) {
    const dvec2 angles = (dvec2(ivec2(i % 128, i / 128)) + 0.5) * (pi / 64) - dvec2(pi, 0);
    const double ring = std::sin(angles.y);
    const vec3 value = radiance_at(dvec3(std::cos(angles.x) * ring, std::cos(angles.y), std::sin(angles.x) * ring));
    panorama.rgba.insert(panorama.rgba.end(), {value.r, value.g, value.b, 1});
  }
  return Environment(panorama);
}

using Lighting = Rig;

TEST_F(Lighting, ManyPointLightsAddUpToTheirClosedForms) {
  scene.add(model_of({{ground(3), matt(vec3(0.5F))}}));
  std::vector<dvec3> places;
  for (int i = 0; i < 150; ++i) {
    places.emplace_back(2 * std::sin(i * 1.7), 0.4 + 0.2 * std::sin(i), 2 * std::cos(i * 2.9));
    scene.add(Light{.intensity = 0.1, .position = to_public(places.back()), .range = 1, .casts_shadows = false});
  }
  const LinearPicture picture = radiance();
  for (int i = 0; i < side * side; i += 7) {
    const ivec2 pixel(i % side, i / side);
    double lux = 0;
    for (const dvec3& place : places) {
      const double distance = glm::distance(place, dvec3(place_of(pixel).x, 0, place_of(pixel).y));
      lux += 0.1 * place.y / std::pow(distance, 3) * std::pow(std::max(1 - std::pow(distance, 4), 0.0), 2);
    }
    ASSERT_NEAR(at(picture, pixel).r, 0.5 * lux / pi, 0.01 * lux + 1e-5) << pixel.x << ", " << pixel.y;
  }
}

TEST_F(Lighting, WhiteMetalOfAnyRoughnessVanishesInAnEvenSky) {
  scene.set_environment(Environment(Colour{.r = 1, .g = 1, .b = 1}));
  set("ssao.enabled", false);
  for (const float roughness : {0.0F, 0.4F, 1.0F}) {
    const ObjectId ball = scene.add(model_of({{sphere({0, 0, 0}, 1.9F), metal(vec3(1), roughness)}}));
    const LinearPicture picture = radiance();
    for (int x = 0; x < side; x += 3) EXPECT_NEAR(at(picture, {x, side / 2}).g, 1, 0.02) << roughness;
    scene.remove(ball);
  }
}

TEST_F(Lighting, ASkyThatVariesLinearlyGivesTwoThirdsOfItsSlopeToAMattBall) {
  scene.set_environment(sky_of([](dvec3 direction) { return 1.0 + direction; }));
  scene.add(model_of({{sphere({0, 0, 0}, 1.9F)}}));
  set("ssao.enabled", false);
  const LinearPicture picture = radiance();
  const LinearPicture normals = buffer("normal");
  for (const ivec2 pixel : {ivec2(32, 32), ivec2(8, 30), ivec2(50, 50), ivec2(30, 6)}) {
    EXPECT_LT(glm::distance(vec3(at(picture, pixel)), 1.0F + vec3(at(normals, pixel)) * (2 / 3.0F)), 0.02);
  }
}

TEST_F(Lighting, AnOpenPlaneIsNotOccludedAndACornerIsNearItsClosedForm) {
  scene.add(model_of({{ground(50)}}));
  view.resize({.width = 128, .height = 128});
  view.set_camera(Camera::look_at({.x = 0, .y = 3, .z = 3}, {}));
  set("ssao.radius", 1.0);
  EXPECT_GT(mean_of(buffer("ao", 8)).r, 0.995);

  // Right by a wall, half of the sky is hidden.
  scene.add(model_of({{quad({0, 0, 0}, {50, 0, 0}, {0, 50, 0})}}));
  for (const bool half_resolution : {false, true}) {
    set("ssao.half_resolution", half_resolution);
    const LinearPicture corner = buffer("ao", 8);
    EXPECT_NEAR(mean_of(corner, {.x = 48, .y = 63, .width = 32, .height = 2}).r, 0.5, 0.15) << half_resolution;
    EXPECT_GT(mean_of(corner, {.x = 48, .y = 110, .width = 32, .height = 8}).r, 0.98) << half_resolution;
  }
}

TEST_F(Lighting, ThreeCrossingPanesBlendAsIfSortedInEachPixel) {
  const std::array slopes{-0.5F, 0.1F, 0.6F};
  const std::array heights{0.0F, 0.3F, -0.1F};
  std::vector<Piece> panes;
  for (int i = 0; i < 3; ++i) {
    panes.push_back({quad({0, heights.at(i), 0}, {3, 3 * slopes.at(i), 0}, {0, 0, -3}), glowing(mat3(1)[i])});
    panes.back().material.alpha_mode = scene::AlphaMode::blend;
    panes.back().material.base_colour.a = 0.5F;
  }
  scene.add(model_of(panes));
  const LinearPicture picture = radiance();
  for (int x = 0; x < side; ++x) {
    const auto height_of = [&](int pane) { return heights.at(pane) + slopes.at(pane) * place_of({x, 0}).x; };
    for (int pane = 0; pane < 3; ++pane) {
      int in_front = 0;
      for (int other = 0; other < 3; ++other) in_front += height_of(other) > height_of(pane) ? 1 : 0;
      ASSERT_NEAR(at(picture, {x, 20})[pane], std::pow(0.5, in_front + 1), 1e-3) << x;
    }
  }
}

}  // namespace
}  // namespace rushlight::test
