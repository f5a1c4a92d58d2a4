// Foliage and hair. The eye is along +Y.

#include "render/materials/swatch.hpp"

namespace rushlight::test {
namespace {

scene::Material leaf() {
  scene::Material material = matt({0.25F, 1, 0});
  material.shading = scene::Shading::foliage;
  material.translucency = 0.4F;
  return material;
}

/// On `ground`, its tips point along +Z.
scene::Material hair(vec3 colour, float tilt = 0) {
  return {.base_colour = vec4(colour, 1),
          .metallic = 0,
          .roughness = 0.4F,
          .shading = scene::Shading::hair,
          .cuticle_tilt = tilt};
}

using Foliage = Swatch;

TEST_F(Foliage, SharesItsLightBetweenItsSides) {
  show({{ground(1), leaf()}});
  light_from(leaning(60));
  EXPECT_NEAR(middle().g, 0.6 * 0.5 / pi, 0.001);
  light_from(leaning(120));
  const vec4 seen = at(radiance(), pixel_at({0, 0}));
  EXPECT_NEAR(seen.g, 0.4 * 0.5 / pi, 0.001);
  EXPECT_NEAR(seen.r, 0.25 * seen.g, 0.001);
  set("foliage.enabled", false);
  EXPECT_EQ(middle().g, 0);
}

TEST_F(Foliage, KeepsEnergyInAnEvenEnvironment) {
  show({{ground(1), leaf()}});
  light_evenly();
  EXPECT_NEAR(middle().g, 1, 0.01);
}

TEST_F(Foliage, ShowsTheShadowOfWhatIsBehindIt) {
  show({{ground(2), leaf()}, {box({-1, -0.5F, 0}, {0.4F, 0.05F, 0.4F})}});
  light_from({0, -1, 0});
  EXPECT_EQ(seen_at({-1, 0}).g, 0);
  EXPECT_NEAR(seen_at({1, 0}).g, 0.4 / pi, 0.001);

  use({.intensity = 4, .position = {.x = 0, .y = -2, .z = 0}});
  EXPECT_EQ(seen_at({-1.3, 0}).g, 0);
  EXPECT_NEAR(middle().g, 0.4 / pi, 0.002);
}

using Hair = Swatch;

TEST_F(Hair, HighlightIsABandAcrossTheStrands) {
  const double peak = 0.04 * 0.25 / (std::sqrt(2 * pi) * 0.16);
  show({{ground(1), hair(vec3(0))}});
  light_from(leaning(50, 0));
  EXPECT_NEAR(middle().r, peak * std::cos(glm::radians(25.0)), 0.02 * peak);
  light_from(leaning(10, 90));
  EXPECT_NEAR(middle().r, peak * std::exp(-0.5 * std::pow(leaning(10).x / 0.16, 2)), 0.02 * peak);
  light_from(leaning(50, 90));
  EXPECT_LT(middle().r, 0.001 * peak);

  scene::Material turned = hair(vec3(0));
  turned.strand_angle = 90;
  show({{ground(1), turned}});
  EXPECT_NEAR(middle().r, peak * std::cos(glm::radians(25.0)), 0.02 * peak);
  set("hair.enabled", false);
  EXPECT_LT(middle().r, 0.2 * peak);
}

TEST_F(Hair, CuticlesPartTheWhiteHighlightFromTheColouredOne) {
  scene::Material red = hair({1, 0, 0}, 5);
  red.translucency = 1;
  show({{ground(1), red}});
  light_from(leaning(10, 90));
  const vec4 from_the_tips = middle();
  light_from(leaning(20, 270));
  const vec4 from_the_roots = middle();
  EXPECT_GT(from_the_tips.g, 20 * from_the_roots.g);
  EXPECT_GT(from_the_roots.r - from_the_roots.g, 3 * (from_the_tips.r - from_the_tips.g));
}

TEST_F(Hair, GlowsInItsColourWhenLitFromBehind) {
  show({{ground(1), hair({1, 0.25F, 0})}});
  light_from({0, -1, 0});
  const double expected = 0.4 * 0.96 * 0.96 * std::exp(3.65 - 3.98) / (std::sqrt(2 * pi) * 0.16);
  EXPECT_NEAR(middle().r, expected, 0.02 * expected);
  EXPECT_NEAR(middle().g, 0.25 * expected, 0.01 * expected);
}

TEST_F(Hair, KeepsEnergyInAnEvenEnvironment) {
  show({{slope(40), hair(vec3(1))}});
  light_evenly();
  EXPECT_NEAR(middle().r, 1, 0.01);
}

}  // namespace
}  // namespace rushlight::test
