// Subsurface scattering, on a giant's skin. The eye is along +Y.

#include "render/materials/swatch.hpp"

namespace rushlight::test {
namespace {

constexpr vec3 scatter_distance(0.3F, 0.15F, 0.05F);

scene::Material skin() {
  scene::Material material = matt();
  material.shading = scene::Shading::skin;
  material.scatter_distance = scatter_distance;
  return material;
}

/// The share of Burley's profile that lies past a straight line.
double share_past(double line, double mean_distance) {
  constexpr int steps = 500;
  double sum = 0;
  for (int i = 0; i < steps; ++i) {
    const double along_ray = line / std::cos((i + 0.5) / steps * pi / 2) / (mean_distance / 2.5);
    sum += 0.25 * std::exp(-along_ray) + 0.75 * std::exp(-along_ray / 3);
  }
  return 0.5 * sum / steps;
}

class Skin : public Swatch {
 protected:
  /// A sharp pool of light, 1 m across.
  void use_spot(double x = 0) {
    use({.type = LightType::spot,
         .intensity = 100,
         .position = {.x = x, .y = 10, .z = 0},
         .inner_cone = 2.8,
         .outer_cone = 2.9});
  }

  LinearPicture unscattered() {
    set("subsurface.enabled", false);
    LinearPicture picture = radiance();
    set("subsurface.enabled", true);
    return picture;
  }
};

TEST_F(Skin, AShadowsEdgeFollowsTheDiffusionProfile) {
  // The blocker is above the camera, and shades x < 0.
  show({{ground(2), skin()}, {quad({-2, 11, 0}, {2, 0, 0}, {0, 0, -4})}});
  set("shadows.cascade_size", 1024.0);
  light_from({0, 1, 0});
  const LinearPicture picture = radiance();
  for (const int x : {side / 2 - 2, side / 2 - 4, side / 2 - 8}) {
    const vec4 seen = mean_of(picture, {.x = x, .y = 8, .width = 1, .height = side - 16});
    for (int channel = 0; channel < 3; ++channel) {
      EXPECT_NEAR(seen[channel] * pi, share_past(-place_of({x, 0}).x, scatter_distance[channel]), 0.008) << x;
    }
    EXPECT_GT(seen.r, 1.5 * seen.g);
    EXPECT_GT(seen.g, 1.5 * seen.b);
  }
}

TEST_F(Skin, KeepsEnergy) {
  show({{ground(2), skin()}});
  use_spot();
  const LinearPicture sharp = unscattered();
  const LinearPicture soft = radiance();
  EXPECT_GT(largest_difference(sharp, soft), 0.1);
  for (int channel = 0; channel < 3; ++channel) EXPECT_NEAR(mean_of(soft)[channel] / mean_of(sharp)[channel], 1, 0.01);
}

TEST_F(Skin, LeavesUnmaskedTexelsUntouchedAndLosesNothingToThem) {
  scene::Model model = assemble({{ground(2), skin()}});
  add_stripes(model, scene::Slot::subsurface, {0, 0, 0, 255, 0, 0, 0, 255, 255, 0, 0, 255, 100, 0, 0, 255});
  show(model);
  use_spot(0.4);
  const LinearPicture sharp = unscattered();
  const LinearPicture soft = radiance();
  const Rect left{.width = side / 2, .height = side};
  EXPECT_GT(mean_of(sharp, left).r, 0);
  EXPECT_EQ(largest_difference(cropped(sharp, left), cropped(soft, left)), 0);
  EXPECT_GT(largest_difference(sharp, soft), 0.1);
  EXPECT_NEAR(mean_of(soft).r / mean_of(sharp).r, 1, 0.02);
}

TEST_F(Skin, LightDoesNotJumpAGapInDepth) {
  show({{quad({1, 0, 0}, {1, 0, 0}, {0, 0, -2}), skin()}, {ground(2, -4), skin()}});
  use_spot(0.55);
  EXPECT_GT(seen_at({0.03, 0}).r, 0.03);
  EXPECT_LT(seen_at({-0.1, 0}).r, 1e-4);
}

TEST_F(Skin, KeepsItsTextureAndHighlightsSharp) {
  scene::Model model = assemble({{ground(2), skin()}});
  add_stripes(model, scene::Slot::base_colour, {255, 255, 255, 255, 60, 60, 60, 255});
  show(model);
  light_from({0, 1, 0});
  EXPECT_LT(largest_difference(unscattered(), radiance()), 0.002);

  scene::Material glossy = skin();
  glossy.base_colour = {0, 0, 0, 1};
  glossy.specular_weight = 1;
  glossy.roughness = 0.3F;
  show({{sphere({}, 1.5F), glossy}});
  EXPECT_GT(middle().r, 0.1);
  EXPECT_LT(largest_difference(unscattered(), radiance()), 0.002);
}

TEST_F(Skin, GlowsRedWhereItIsThinAndLitFromBehind) {
  set("shadows.cascade_size", 1024.0);
  for (const float thickness : {0.1F, 0.3F}) {
    show({{box({0, thickness / 2, 0}, {1.8F, thickness / 2, 1.8F}), skin()}});
    const vec3 depths = thickness / (scatter_distance / 2.5F);
    const vec3 expected = 0.25F * glm::exp(-depths) + 0.75F * glm::exp(-depths / 3.0F);
    light_from({0, -1, 0});
    EXPECT_LT(glm::distance(vec3(middle()) * float{pi}, expected), 0.03) << thickness;
    const double away = 20;
    use({.type = LightType::spot,
         .intensity = away * away,
         .position = {.x = 0, .y = -away, .z = 0},
         .direction = {.x = 0, .y = 1, .z = 0},
         .inner_cone = 5,
         .outer_cone = 6});
    EXPECT_LT(glm::distance(vec3(middle()) * float{pi}, expected), 0.05) << thickness;
  }
  EXPECT_EQ(centre_of(unscattered()).r, 0);
  scene.add(model_of({{ground(3, -10)}}));
  EXPECT_LT(middle().r, 1e-6);
}

TEST_F(Skin, HasNoPassInASceneWithoutSkin) {
  show({{ground(2), skin()}});
  EXPECT_TRUE(runs("subsurface"));
  show({{ground(2), matt()}});
  EXPECT_FALSE(runs("subsurface"));
}

}  // namespace
}  // namespace rushlight::test
