// Transmission and volumes. The eye is along +Y.

#include "render/materials/swatch.hpp"

namespace rushlight::test {
namespace {

/// It reflects nothing.
scene::Material glass(vec3 tint = vec3(1), float thickness = 0, float roughness = 0) {
  scene::Material material = matt(tint);
  material.roughness = roughness;
  material.transmission = 1;
  material.thickness = thickness;
  return material;
}

Piece light_box(float height) {
  return {ground(4, height), glowing(vec3(1))};
}

/// It covers x > 0.
Piece half_light_box(float height) {
  return {quad({4, height, 0}, {4, 0, 0}, {0, 0, -4}), glowing(vec3(1))};
}

class Glass : public Swatch {
 protected:
  /// The red along the x axis, from -1 to 1, times metres.
  double red_across_the_middle() {
    return 2 * mean_of(radiance(), {.x = side / 4, .y = side / 2, .width = side / 2, .height = 1}).r;
  }
};

TEST_F(Glass, TransmitsWhatItDoesNotReflect) {
  scene::Material pane = glass({1, 0.5F, 0});
  pane.specular_weight = 1;
  for (const double tilt : {0.0, 70.0}) {
    show({{slope(tilt), pane}, light_box(-2)});
    const double fresnel = 0.04 + 0.96 * std::pow(1 - leaning(tilt).y, 5);
    scene.set_environment({});
    EXPECT_NEAR(middle().r, 1 - fresnel, 0.005);
    EXPECT_NEAR(middle().g, 0.5 * (1 - fresnel), 0.005);
    light_evenly();
    EXPECT_NEAR(middle().b, fresnel, 0.005);
  }
}

TEST_F(Glass, AbsorbsByBeerAndLambertAtAnyScaleAndStopsAtTheBed) {
  scene::Material water = glass(vec3(1), 1);
  water.attenuation_colour = {0.5F, 0.8F, 1};
  water.attenuation_distance = 0.5F;
  water.double_sided = true;
  show({{box({0, -0.5F, 0}, {1, 0.5F, 1}), water}, light_box(-2)});
  EXPECT_LT(glm::distance(vec3(middle()), vec3(0.25F, 0.64F, 1)), 0.005);
  show(assemble({{ground(1), water}, light_box(-2)}), {.scale = {.x = 1, .y = 1.5, .z = 1}});
  EXPECT_NEAR(middle().r, 0.125, 0.005);
  show({{ground(1), water}, light_box(-0.25F)});
  EXPECT_NEAR(middle().r, std::sqrt(0.5), 0.005);
}

TEST_F(Glass, BendsRaysBySnellsLaw) {
  for (const float ior : {1.0F, 1.33F, 2.4F}) {
    scene::Material slab = glass(vec3(1), 1);
    slab.ior = ior;
    show({{slope(45, 2), slab}, half_light_box(-5)});
    // The edge of the light box seems to move by as much as the ray does.
    const double turn = pi / 4 - std::asin(std::sin(pi / 4) / ior);
    EXPECT_NEAR(red_across_the_middle(), 1 - std::sin(turn), 0.005) << ior;
  }
  set("refraction.enabled", false);
  EXPECT_NEAR(red_across_the_middle(), 1, 0.005);
}

TEST_F(Glass, RoughnessBlursInProportionToDistanceAndKeepsEnergy) {
  for (const float distance : {1.0F, 2.0F}) {
    show({{ground(2), glass(vec3(1), 0, 0.5F)}, half_light_box(-distance)});
    EXPECT_NEAR(red_across_the_middle(), 1, 0.03) << "against the sky";
    show({{ground(2), glass(vec3(1), 0, 0.5F)}, half_light_box(-distance), {ground(4, -distance - 0.01F)}});
    EXPECT_NEAR(red_across_the_middle(), 1, 0.01);
    // The light that a normal distribution carries over an edge is its deviation over the root of 2 pi.
    const double spilt = 2 * mean_of(radiance(), {.y = side / 2, .width = side / 2, .height = 1}).r;
    const double deviation = std::numbers::sqrt2 / 1.177 * 0.5 * 0.25 * distance;
    EXPECT_NEAR(spilt * std::sqrt(2 * pi), deviation, 0.15 * deviation);
  }
}

TEST_F(Glass, PullsInNothingThatIsInFrontOfIt) {
  const Piece red_bar{box({0, 3, 0}, {0.2F, 0.1F, 3}), glowing({100, 0, 0})};
  const Piece green_floor{ground(4, -4), glowing({0, 1, 0})};
  for (const float roughness : {0.0F, 0.3F, 1.0F}) {
    show({{sphere({}, 1.8F), glass(vec3(1), 3, roughness)}, red_bar, green_floor});
    const LinearPicture picture = radiance();
    for (int x = 0; x < side; ++x) {
      if (std::abs(place_of({x, 0}).x) < 0.25) continue;
      EXPECT_EQ(at(picture, {x, side / 2}).r, 0) << x;
      EXPECT_NEAR(at(picture, {x, side / 2}).g, 1, 0.02) << x;
    }
  }
}

TEST_F(Glass, ThreeCrossingPanesBlendAsIfSortedPerPixel) {
  std::vector<Piece> panes;
  for (int i = 0; i < 3; ++i) {
    scene::Material pane = glass(glm::mix(vec3(0.3F), vec3(0.9F), mat3(1)[i]));
    pane.emission = mat3(1)[(i + 1) % 3];
    panes.push_back({slope(30 * (i - 1), 2, {0, i == 1 ? 0.4F : 0, 0}), pane});
  }
  const std::vector<Piece> by_slope = panes;
  const auto expected_at = [&](double x, std::array<int, 3> far_to_near) {
    vec3 colour(1);
    for (const int i : far_to_near)
      colour = by_slope[i].material.emission + vec3(by_slope[i].material.base_colour) * colour;
    EXPECT_LT(glm::distance(vec3(seen_at({x, 0})), colour), 0.01) << x;
  };
  panes.push_back(light_box(-3));
  for (int order = 0; order < 3; ++order) {
    std::ranges::rotate(panes, panes.begin() + 1);
    show(panes);
    expected_at(-1.2, {0, 1, 2});
    expected_at(-0.3, {0, 2, 1});
    expected_at(0.3, {2, 0, 1});
    expected_at(1.2, {2, 1, 0});
  }
}

TEST_F(Glass, CastsAShadowOnlyWhereItStopsMostLight) {
  light_from(leaning(45, 90));
  const auto pane = [](const scene::Material& material) {
    return assemble({{quad({0, 1, 1}, {1, 0, 0}, {0, 0, -0.3F}), material}, {ground(2)}});
  };
  const double lit = leaning(45).y / pi;
  show(pane(glass()));
  EXPECT_NEAR(middle().r, lit, 0.002);
  show(pane(glass(vec3(0.2F))));
  EXPECT_EQ(middle().r, 0);

  scene::Model leaded = pane(glass());
  add_stripes(leaded, scene::Slot::transmission, {0, 0, 0, 255, 255, 255, 255, 255});
  show(leaded);
  EXPECT_EQ(seen_at({-0.5, 0}).r, 0);
  EXPECT_NEAR(seen_at({0.5, 0}).r, lit, 0.002);
}

TEST_F(Glass, ScattersALightBehindItUnlessThatIsShadowed) {
  show({{ground(2), glass({1, 0.5F, 0}, 0, 0.5F)}, {box({-1, -0.5F, 0}, {0.4F, 0.05F, 0.4F}), matt(vec3(0))}});
  light_from({0, -1, 0});
  const double peak_of_ggx = 1 / (4 * pi * std::pow(0.5, 4));
  EXPECT_NEAR(seen_at({1, 0}).r, peak_of_ggx, 0.01 * peak_of_ggx);
  EXPECT_NEAR(seen_at({1, 0}).g, 0.5 * peak_of_ggx, 0.01 * peak_of_ggx);
  EXPECT_EQ(seen_at({-1, 0}).r, 0);
}

TEST_F(Glass, AlphaSaysWhereItIs) {
  scene::Material pane = glass({0, 1, 0});
  pane.base_colour.a = 0.25F;
  const auto red_behind = [&](scene::AlphaMode mode) {
    pane.alpha_mode = mode;
    show({{ground(1), pane}, light_box(-1)});
    return middle().r;
  };
  EXPECT_NEAR(red_behind(scene::AlphaMode::opaque), 0, 0.002);
  EXPECT_NEAR(red_behind(scene::AlphaMode::blend), 0.75, 0.002);
  EXPECT_NEAR(red_behind(scene::AlphaMode::mask), 1, 0.002);
}

}  // namespace
}  // namespace rushlight::test
