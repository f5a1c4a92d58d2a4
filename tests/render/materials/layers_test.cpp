// Clearcoat and sheen, against the formulas of their glTF extensions. The eye is along +Y.

#include "render/materials/swatch.hpp"

namespace rushlight::test {
namespace {

constexpr dvec3 to_eye(0, 1, 0);

double coat_fresnel(dvec3 normal) {
  return 0.04 + 0.96 * std::pow(1 - glm::dot(normal, to_eye), 5);
}

double ggx(dvec3 normal, dvec3 to_light, double roughness) {
  const double alpha_squared = std::pow(roughness, 4);
  const auto smith = [&](double cosine) { return cosine + std::sqrt(std::lerp(cosine * cosine, 1, alpha_squared)); };
  const double half_cosine = glm::dot(normal, glm::normalize(to_light + to_eye));
  const double facets = alpha_squared / (pi * std::pow(half_cosine * half_cosine * (alpha_squared - 1) + 1, 2));
  return facets / (smith(glm::dot(normal, to_light)) * smith(glm::dot(normal, to_eye)));
}

double charlie(dvec3 normal, dvec3 to_light, double roughness) {
  const double alpha = roughness * roughness;
  const auto fit = [blend = std::pow(1 - alpha, 2)](double x) {
    const double power = std::pow(x, std::lerp(0.19823, 0.16801, blend));
    return std::lerp(21.5473, 25.3245, blend) / (1 + std::lerp(3.82987, 3.32435, blend) * power) +
           std::lerp(-1.97760, -1.27393, blend) * x + std::lerp(-4.32054, -4.85967, blend);
  };
  const auto lambda = [&](double cosine) {
    return std::exp(cosine < 0.5 ? fit(cosine) : 2 * fit(0.5) - fit(1 - cosine));
  };
  const double sine = glm::length(glm::cross(normal, glm::normalize(to_light + to_eye)));
  const dvec2 cosines(glm::dot(normal, to_light), glm::dot(normal, to_eye));
  const double fibres = (2 + 1 / alpha) * std::pow(sine, 1 / alpha) / (2 * pi);
  return fibres / ((1 + lambda(cosines.x) + lambda(cosines.y)) * 4 * cosines.x * cosines.y);
}

/// What a white sheen reflects of an even sky, seen `degrees` from its normal.
double sheen_albedo(double degrees, double roughness) {
  const dvec3 normal = leaning(degrees);
  double sum = 0;
  for (int inclination = 0; inclination < 180; ++inclination) {
    for (int azimuth = 0; azimuth < 360; azimuth += 2) {
      const dvec3 to_light = leaning(inclination + 0.5, azimuth + 1);
      const double solid_angle = std::sin(glm::radians(inclination + 0.5)) * glm::radians(1.0) * glm::radians(2.0);
      const double cosine = glm::dot(normal, to_light);
      if (cosine > 0) sum += charlie(normal, to_light, roughness) * cosine * solid_angle;
    }
  }
  return sum;
}

scene::Material coated(scene::Material base, float roughness) {
  base.clearcoat = 1;
  base.clearcoat_roughness = roughness;
  return base;
}

scene::Material velvet(float albedo, vec3 sheen, float roughness) {
  scene::Material material = matt(vec3(albedo));
  material.sheen_colour = sheen;
  material.sheen_roughness = roughness;
  return material;
}

using Layers = Swatch;

TEST_F(Layers, ClearcoatAddsItsHighlightAndDimsTheBase) {
  for (const double tilt : {0.0, 35.0, 70.0}) {
    show({{slope(tilt), coated(matt({1, 0, 0}), 0.4F)}});
    const dvec3 normal = leaning(tilt);
    const dvec3 to_light = leaning(2 * tilt - 8);
    light_from(to_light);
    const double cosine = glm::dot(normal, to_light);
    const double highlight = coat_fresnel(normal) * ggx(normal, to_light, 0.4) * cosine;
    const vec4 seen = middle();
    EXPECT_NEAR(seen.g, highlight, 0.02 * highlight) << tilt;
    EXPECT_NEAR(seen.r - seen.g, (1 - coat_fresnel(normal)) * cosine / pi, 0.003) << tilt;
  }
  set("clearcoat.enabled", false);
  EXPECT_EQ(middle().g, 0);
}

TEST_F(Layers, ClearcoatMirrorsTheEnvironmentAndKeepsEnergy) {
  light_evenly();
  for (const double tilt : {0.0, 75.0}) {
    show({{slope(tilt), coated(matt({1, 0, 0}), 0)}});
    EXPECT_NEAR(middle().r, 1, 0.01);
    EXPECT_NEAR(middle().g, coat_fresnel(leaning(tilt)), 0.003);
  }
}

TEST_F(Layers, ClearcoatDimsEmission) {
  show({{slope(75), coated(glowing(vec3(1)), 0)}});
  EXPECT_NEAR(middle().r, 1 - coat_fresnel(leaning(75)), 0.003);
}

TEST_F(Layers, ClearcoatAndBaseEachFollowTheirOwnNormalMap) {
  const dvec3 bent = glm::normalize(dvec3(191, 238, 128) / 127.5 - 1.0);
  const dvec3 flat(0, 1, 0);
  const dvec3 to_light = leaning(45);
  light_from(to_light);
  for (const scene::Slot slot : {scene::Slot::normal, scene::Slot::clearcoat_normal}) {
    scene::Model model = assemble({{ground(1), coated(matt({1, 0, 0}), 0.6F)}});
    add_stripes(model, slot, {191, 128, 238, 255});
    show(model);
    const dvec3 base = slot == scene::Slot::normal ? bent : flat;
    const dvec3 coat = slot == scene::Slot::normal ? flat : bent;
    const double highlight = coat_fresnel(coat) * ggx(coat, to_light, 0.6) * glm::dot(coat, to_light);
    const vec4 seen = middle();
    EXPECT_NEAR(seen.g, highlight, 0.03 * highlight);
    EXPECT_NEAR(seen.r - seen.g, 0.96 * glm::dot(base, to_light) / pi, 0.003);
  }
}

TEST_F(Layers, SheenUnderAClearcoatFollowsBothExtensions) {
  const dvec3 normal = leaning(50);
  for (const double roughness : {0.4, 0.8}) {
    scene::Material material = coated(velvet(0, {1, 0, 0}, static_cast<float>(roughness)), 0.6F);
    material.base_colour.b = 1;
    show({{slope(50), material}});
    const dvec3 to_light = leaning(-20);
    light_from(to_light);
    const double uncoated = (1 - coat_fresnel(normal)) * glm::dot(normal, to_light);
    const double sheen = uncoated * charlie(normal, to_light, roughness);
    const double base = uncoated / pi * (1 - std::max(sheen_albedo(50, roughness), sheen_albedo(70, roughness)));
    const vec4 seen = middle();
    EXPECT_NEAR(seen.r - seen.g, sheen, 0.02 * sheen);
    EXPECT_NEAR(seen.b - seen.g, base, 0.02 * base);
  }
}

TEST_F(Layers, SheenReflectsItsIntegralOfTheEnvironmentAndKeepsEnergy) {
  light_evenly();
  for (const double tilt : {0.0, 75.0}) {
    for (const float roughness : {0.3F, 1.0F}) {
      scene::Material material = velvet(0, vec3(1), roughness);
      material.base_colour.r = 1;
      show({{slope(tilt), material}});
      const vec4 seen = middle();
      EXPECT_NEAR(seen.r, 1, 0.01);
      EXPECT_NEAR(seen.g, sheen_albedo(tilt, roughness), 0.01) << tilt << " " << roughness;
    }
  }
  set("sheen.enabled", false);
  EXPECT_EQ(middle().g, 0);
}

TEST_F(Layers, LeaveOtherSurfacesAloneAndCostNothingOnceGone) {
  const Piece plain{sphere({-1, 0, 0}, 0.9F), metal({1, 0.5F, 0.2F}, 0.4F)};
  light_from(leaning(30, 90));
  light_evenly();
  show({plain, {sphere({1, 0, 0}, 0.9F), coated(matt(), 0.2F)}});
  const LinearPicture beside = radiance();
  EXPECT_TRUE(runs("lighting.finishes"));
  show({plain, {sphere({1, 0, 0}, 0.9F), matt()}});
  const Rect left{.width = side / 2, .height = side};
  EXPECT_EQ(largest_difference(cropped(beside, left), cropped(radiance(), left)), 0);
  EXPECT_FALSE(runs("lighting.finishes"));
}

}  // namespace
}  // namespace rushlight::test
