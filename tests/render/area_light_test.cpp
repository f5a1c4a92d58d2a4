// Lights with a size or a negative intensity.

#include <algorithm>
#include <numbers>

#include "render/support/rig.hpp"

namespace rushlight::test {
namespace {

using std::numbers::pi;

/// What a white floor reflects of light from `to_light`, for each lux that arrives.
using Response = std::function<double(dvec3 to_light)>;

double lambert(dvec3 to_light) {
  return std::max(to_light.y, 0.0) / pi;
}

Response ggx(double roughness, dvec3 to_eye) {
  return [=](dvec3 to_light) {
    const double alpha_squared = std::pow(roughness, 4);
    const auto smith = [&](double cosine) {
      return cosine + std::sqrt(std::lerp(cosine * cosine, 1.0, alpha_squared));
    };
    const double spread = 1 + std::pow(glm::normalize(to_light + to_eye).y, 2) * (alpha_squared - 1);
    return lambert(to_light) * alpha_squared / (spread * spread * smith(to_eye.y) * smith(to_light.y));
  };
}

/// Over the cone of directions in which a point sees an evenly glowing sphere.
double integrate_sphere(const Light& light, dvec3 point, const Response& response) {
  constexpr int steps = 1200;
  const dvec3 offset = to_glm(light.position) - point;
  const dvec3 axis = glm::normalize(offset);
  const dvec3 right = glm::normalize(glm::cross(axis, dvec3(0.3, 0.1, 1)));
  const double cap_height = 1 - std::sqrt(1 - light.radius * light.radius / glm::dot(offset, offset));
  double sum = 0;
  for (int i = 0; i < steps; ++i) {
    const double cosine = 1 - cap_height * (i + 0.5) / steps;
    const double turn = 2 * pi * std::numbers::phi * i;
    const dvec3 aside = right * std::cos(turn) + glm::cross(axis, right) * std::sin(turn);
    sum += response(axis * cosine + aside * std::sqrt(1 - cosine * cosine));
  }
  return light.intensity / (pi * light.radius * light.radius) * 2 * pi * cap_height * sum / steps;
}

double integrate_line(const Light& light, dvec3 point, const Response& response) {
  constexpr int steps = 400;
  double sum = 0;
  for (int i = 0; i < steps; ++i) {
    const dvec3 along = glm::normalize(to_glm(light.direction)) * light.length * ((i + 0.5) / steps - 0.5);
    const dvec3 offset = to_glm(light.position) + along - point;
    sum += response(glm::normalize(offset)) / glm::dot(offset, offset);
  }
  return light.intensity * sum / steps;
}

/// Rendered over integrated, but for the error, which is the summed difference over the integrated sum.
struct Agreement {
  double energy = 0;
  double peak = 0;
  double error = 0;
};

class AreaLight : public Rig {
 protected:
  /// Tilts the camera by `degrees`, about the origin.
  Agreement compare(const Light& light, double degrees, const Response& response) {
    const double tilt = glm::radians(degrees);
    Camera camera = from_above(4);
    camera.position = {.x = 0, .y = 10 * std::cos(tilt), .z = 10 * std::sin(tilt)};
    camera.rotation = {.x = std::sin(tilt / 2 - pi / 4), .y = 0, .z = 0, .w = std::cos(tilt / 2 - pi / 4)};
    view.set_camera(camera);
    const LightId id = scene.add(light);
    const LinearPicture picture = radiance();
    scene.remove(id);

    dvec2 sums(0);
    dvec2 peaks(0);
    double error = 0;
    for (int i = 0; i < side * side / 16; ++i) {
      const ivec2 pixel = 4 * ivec2(i % (side / 4), i / (side / 4));
      const dvec3 point(place_of(pixel).x, 0, place_of(pixel).y / std::cos(tilt));
      const dvec2 both(at(picture, pixel).r,
                       (light.length > 0 ? integrate_line : integrate_sphere)(light, point, response));
      sums += both;
      peaks = glm::max(peaks, both);
      error += std::abs(both.x - both.y);
    }
    return {.energy = sums.x / sums.y, .peak = peaks.x / peaks.y, .error = error / sums.y};
  }

  Agreement compare_highlight(const Light& light, float roughness, double degrees) {
    const ObjectId floor = scene.add(model_of({{ground(5), metal(vec3(1), roughness)}}));
    const dvec3 to_eye(0, std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
    const Agreement agreement = compare(light, degrees, ggx(roughness, to_eye));
    scene.remove(floor);
    return agreement;
  }
};

TEST_F(AreaLight, ASphereLightsAMattFloorAsItsIntegralDoes) {
  scene.add(model_of({{ground(5)}}));
  EXPECT_LT(compare({.position = {.y = 1}, .casts_shadows = false, .radius = 0.6}, 0, lambert).error, 0.005);
  // Half of it has set.
  const Light setting{.position = {.x = 3.5}, .casts_shadows = false, .radius = 0.8};
  EXPECT_LT(compare(setting, 0, lambert).error, 0.05);
}

TEST_F(AreaLight, ASpheresHighlightAgreesWithItsIntegral) {
  for (const double degrees : {0.0, 45.0}) {
    const Light light{.position = {.y = 2, .z = -degrees / 22.5}, .casts_shadows = false, .radius = 0.5};
    for (const float roughness : {0.1F, 0.2F, 0.4F}) {
      SCOPED_TRACE(::testing::Message() << "roughness " << roughness << " at " << degrees << " degrees");
      const Agreement agreement = compare_highlight(light, roughness, degrees);
      EXPECT_NEAR(agreement.energy, 1, 0.1);
      EXPECT_NEAR(agreement.peak, 1, 0.15);
      EXPECT_LT(agreement.error, 0.25);
    }
  }
}

TEST_F(AreaLight, ATubeAgreesWithARowOfPoints) {
  const Light tube{.position = {.y = 1.5}, .direction = {.x = 2, .y = 0, .z = 1}, .casts_shadows = false, .length = 2};
  for (const float roughness : {0.2F, 0.4F}) {
    const Agreement agreement = compare_highlight(tube, roughness, 0);
    EXPECT_NEAR(agreement.energy, 1, 0.12) << roughness;
    EXPECT_LT(agreement.error, 0.25) << roughness;
  }
  scene.add(model_of({{ground(5)}}));
  EXPECT_LT(compare(tube, 0, lambert).error, 0.005);
}

TEST_F(AreaLight, AMirrorShowsTheSunsRadiance) {
  scene.add(model_of({{ground(5), metal(vec3(1), 0)}}));
  Light disc = sun({.x = 0.05, .y = -1, .z = 0}, 1);
  disc.angular_radius = 10;
  scene.add(disc);
  const double expected = 1 / (pi * std::pow(std::sin(glm::radians(10.0)), 2));
  EXPECT_NEAR(centre_of(radiance()).r, expected, 0.03 * expected);
}

TEST_F(AreaLight, ASmoothnessBiasActsAsLessRoughness) {
  const Light biased{.position = {.y = 2}, .casts_shadows = false, .radius = 0.01, .smoothness_bias = 0.2};
  scene.add(model_of({{ground(5), metal(vec3(1), 0.4F)}}));
  EXPECT_LT(compare(biased, 0, ggx(0.2, {0, 1, 0})).error, 0.06);
}

TEST_F(AreaLight, NothingInsideALightIsBrighterThanItsSurface) {
  scene.add(model_of({{ground(5)}}));
  scene.add(Light{.position = {.y = 0.01}, .radius = 0.5});
  const LinearPicture picture = radiance();
  EXPECT_LE(std::ranges::max(picture.rgba), 1 / (pi * 0.5 * 0.5));
  EXPECT_GT(centre_of(picture).r, 0.1);
}

using NegativeLight = Rig;

TEST_F(NegativeLight, SubtractsDownToZeroInAnyOrder) {
  scene.add(model_of({{ground(5)}}));
  const Light dark{.intensity = -2, .position = {.y = 1}};
  const Light bright{.intensity = 100, .position = {.y = 10}};
  const LightId first = scene.add(dark);
  scene.add(bright);
  const LinearPicture picture = radiance();
  for (int x = 0; x < side; ++x) {
    const dvec2 place = place_of({x, side / 2});
    const double aside = glm::dot(place, place);
    const double lux = 1000 / std::pow(100 + aside, 1.5) - 2 / std::pow(1 + aside, 1.5);
    EXPECT_NEAR(at(picture, {x, side / 2}).r, std::max(lux, 0.0) / pi, 0.002) << x;
  }
  scene.remove(first);
  scene.add(dark);
  EXPECT_LT(largest_difference(radiance(), picture), 1e-6);
}

TEST_F(NegativeLight, DimsTheEnvironmentButNotEmission) {
  scene::Material material = matt();
  material.emission = vec3(0.25F);
  scene.add(model_of({{ground(5), material}}));
  scene.set_environment(Environment(Colour{.r = 1, .g = 1, .b = 1}));
  scene.add(Light{.type = LightType::directional, .colour = {.r = 0.5F, .g = 5, .b = 0}, .intensity = -pi});
  EXPECT_LT(glm::distance(vec3(centre_of(radiance())), vec3(0.75F, 0.25F, 1.25F)), 0.02);
}

TEST_F(AreaLight, RefusesSizesOutOfRange) {
  EXPECT_THROW(scene.add(Light{.radius = -1}), Error);
  EXPECT_THROW(scene.add(Light{.direction = {}, .length = 1}), Error);
  EXPECT_THROW(scene.add(Light{.angular_radius = 46}), Error);
  EXPECT_THROW(scene.add(Light{.smoothness_bias = NAN}), Error);
}

TEST(BlackBody, MatchesIlluminantAWithALuminanceOfOne) {
  EXPECT_LT(glm::distance(to_glm(black_body(2856)), vec3(1.845F, 0.826F, 0.233F)), 0.03);
  for (const double kelvin : {1000.0, 6500.0, 40000.0}) {
    EXPECT_NEAR(glm::dot(to_glm(black_body(kelvin)), vec3(0.2126F, 0.7152F, 0.0722F)), 1, 1e-5);
  }
  EXPECT_THROW(black_body(999), Error);
  EXPECT_THROW(black_body(NAN), Error);
}

}  // namespace
}  // namespace rushlight::test
