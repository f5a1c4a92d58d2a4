// Soft and variance shadows.

#include <algorithm>

#include "render/support/rig.hpp"

namespace rushlight::test {
namespace {

/// A disc that rises over a straight edge goes from 10% to 90% visible in this share of its diameter.
constexpr double middle_of_penumbra = 0.687;

Light lamp(Vec3 position, double radius, ShadowFilter filter) {
  return {.intensity = 10, .position = position, .shadow_filter = filter, .radius = radius};
}

/// A level sheet over all that is to the left of `edge`.
Piece awning(float height, float edge = 0) {
  return {quad({edge - 4, height, 0}, {4, 0, 0}, {0, 0, -4})};
}

class SoftShadow : public Rig {
 protected:
  SoftShadow() {
    scene.add(model_of({{ground(6)}}));
    look_at({}, 4);
  }

  /// From under every blocker.
  void look_at(Vec3 centre, double metres_seen) {
    Camera camera = from_above(metres_seen, centre);
    camera.position.y = 0.2;
    view.set_camera(camera);
  }

  /// The share of the light that reaches each pixel.
  LinearPicture share_lit(Light light, const std::vector<Piece>& blockers) {
    const ObjectId object = scene.add(model_of(blockers));
    const LightId id = scene.add(light);
    LinearPicture picture = radiance();
    light.casts_shadows = false;
    scene.change(id, light);
    std::ranges::transform(picture.rgba, radiance().rgba, picture.rgba.begin(), std::divides());
    scene.remove(id);
    scene.remove(object);
    return picture;
  }

  static double column(const LinearPicture& picture, int x) {
    return mean_of(picture, {.x = x, .y = side / 2 - 8, .width = 1, .height = 16}).r;
  }

  /// In pixels, from the left.
  static double crossing(const LinearPicture& picture, double level) {
    for (int x = 1; x < side; ++x) {
      const double before = column(picture, x - 1);
      if (column(picture, x) >= level) return x - 0.5 + (level - before) / (column(picture, x) - before);
    }
    return side;
  }

  /// Measured, over `expected`. The shadow's edge must lie at `centre`.
  double width_ratio(const Light& light, const Piece& blocker, double expected, Vec3 centre = {}) {
    look_at(centre, 2 * expected);
    const LinearPicture picture = share_lit(light, {blocker});
    EXPECT_EQ(column(picture, 2), 0);
    EXPECT_NEAR(column(picture, side - 3), 1, 1e-3);
    EXPECT_NEAR(crossing(picture, 0.5), side / 2.0, side / 12.0);
    return (crossing(picture, 0.9) - crossing(picture, 0.1)) / middle_of_penumbra / (side / 2.0);
  }

  bool ran(std::string_view pass) {
    view.draw();
    return std::ranges::contains(view.wait().passes, pass, &PassTime::name);
  }
};

TEST_F(SoftShadow, APenumbraIsAsWideAsGeometrySays) {
  for (const LightType type : {LightType::point, LightType::spot}) {
    Light light = lamp({.y = 4}, 0.4, ShadowFilter::soft);
    light.type = type;
    for (const float height : {1.0F, 1.8F, 2.6F}) {
      EXPECT_NEAR(width_ratio(light, awning(height), 0.8 * height / (4 - height)), 1, 0.15) << height;
    }
  }
}

TEST_F(SoftShadow, TheSunsShadowHardensTowardsContact) {
  Light light = sun({.x = 0, .y = -1, .z = 0}, 1);
  light.shadow_filter = ShadowFilter::soft;
  light.angular_radius = 2;
  for (const float height : {0.5F, 2.0F, 8.0F}) {
    EXPECT_NEAR(width_ratio(light, awning(height), 2 * height * std::tan(glm::radians(2.0))), 1, 0.15) << height;
  }
}

TEST_F(SoftShadow, ATubesShadowIsSoftAlongItAndHardAcross) {
  Light tube = lamp({.y = 4}, 0, ShadowFilter::soft);
  tube.length = 1;
  tube.direction = {.x = 1, .y = 0, .z = 0};
  EXPECT_NEAR(width_ratio(tube, awning(2), 1), 1, 0.25);
  tube.direction = {.x = 0, .y = 0, .z = 1};
  EXPECT_LT(width_ratio(tube, awning(2), 1), 0.4);
}

TEST_F(SoftShadow, HalfSizePenumbrasAgreeWithFullSizeOnes) {
  const Light light = lamp({0, 4, 0}, 0.6, ShadowFilter::soft);
  const LinearPicture half = share_lit(light, {awning(2)});
  set("soft_shadows.half_resolution", false);
  const LinearPicture full = share_lit(light, {awning(2)});
  EXPECT_GT(largest_difference(half, full), 0);
  for (int x = 0; x < side; ++x) EXPECT_NEAR(column(half, x), column(full, x), 0.05) << x;
}

TEST_F(SoftShadow, AFloorDoesNotShadowItself) {
  for (const ShadowFilter filter : {ShadowFilter::soft, ShadowFilter::variance}) {
    const LinearPicture picture = share_lit(lamp({.x = 1, .y = 0.4}, 0.15, filter), {awning(-1)});
    EXPECT_GT(std::ranges::min(picture.rgba), 0.98);
  }
}

TEST_F(SoftShadow, NoSeamShowsBetweenACubesFaces) {
  // The shadow's edge runs along z, so every row is alike. The faces meet at z = 3, and at x = z = 3.
  for (const ShadowFilter filter : {ShadowFilter::soft, ShadowFilter::variance}) {
    for (const float edge : {0.5F, 1.5F}) {
      look_at({.x = 2 * edge, .z = 3}, 1.5);
      const LinearPicture picture = share_lit(lamp({.y = 3}, 0.3, filter), {awning(1.5F, edge)});
      const int block = filter == ShadowFilter::soft ? 8 : 1;  // Soft shadows are noisy.
      double largest_step = 0;
      for (int x = 0; x < side; x += block) {
        for (int y = block; y < side; y += block) {
          const float step =
              mean_of(picture, {x, y, block, block}).r - mean_of(picture, {x, y - block, block, block}).r;
          largest_step = std::max<double>(largest_step, std::abs(step));
        }
      }
      EXPECT_LT(largest_step, 0.06) << edge << " with blocks of " << block;
      EXPECT_GT(crossing(picture, 0.9) - crossing(picture, 0.1), side / 5.0);
    }
  }
}

TEST_F(SoftShadow, AVariancePenumbraIsRightForABlockerHalfWay) {
  for (const double radius : {0.1, 0.2, 0.4}) {
    EXPECT_NEAR(width_ratio(lamp({.y = 4}, radius, ShadowFilter::variance), awning(2), 2 * radius), 1, 0.25) << radius;
  }
}

TEST_F(SoftShadow, AnEdgeInFrontOfARoofLeaksNoLightThroughIt) {
  const std::vector<Piece> blockers{awning(3.5F), {ground(5, 0.5F)}};
  for (const ShadowFilter filter : {ShadowFilter::soft, ShadowFilter::variance}) {
    const LinearPicture picture = share_lit(lamp({.y = 4}, 0.3, filter), blockers);
    EXPECT_LT(largest_difference(picture, {picture.size, std::vector<float>(picture.rgba.size())}), 0.01);
  }
}

TEST_F(SoftShadow, SettingsMakeShadowsSharp) {
  for (const auto& [key, filter] : {std::pair("soft_shadows.enabled", ShadowFilter::soft),
                                    std::pair("variance_shadows.enabled", ShadowFilter::variance),
                                    std::pair("area_lights.enabled", ShadowFilter::soft)}) {
    set(key, false);
    EXPECT_LT(width_ratio(lamp({.y = 4}, 0.4, filter), awning(2), 0.8), 0.25) << key;
    set(key, true);
  }
}

TEST_F(SoftShadow, ThePenumbraViewGivesItsWidth) {
  scene.add(model_of({awning(2)}));
  scene.add(lamp({.y = 4}, 0.3, ShadowFilter::soft));
  const LinearPicture widths = buffer("penumbra");
  EXPECT_NEAR(centre_of(widths).r, 0.6, 0.06);
  EXPECT_EQ(at(widths, pixel_at({-1, 0})).r, 0);
  EXPECT_EQ(at(widths, pixel_at({1, 0})).r, 0);
}

TEST_F(SoftShadow, ASlantedPillarKeepsItsUmbraUnderATube) {
  // From the middle of the shadow, the pillar looks half as wide again as the tube.
  Light tube = lamp({.x = -4, .y = 1.7, .z = -4}, 0.04, ShadowFilter::soft);
  tube.length = 1;
  tube.direction = {.x = 1, .y = 0, .z = 0};
  const LinearPicture picture = share_lit(tube, {{box({-2, 1.5F, -2}, {0.2F, 1.25F, 0.2F})}});
  EXPECT_LT(centre_of(picture).r, 0.1);
}

TEST_F(SoftShadow, MipsAreRebuiltOnlyWithTheirMaps) {
  const ObjectId blocker = scene.add(model_of({awning(2)}));
  const LightId id = scene.add(lamp({.y = 4}, 0.3, ShadowFilter::sharp));
  EXPECT_FALSE(ran("shadows.moments"));
  for (const auto& [filter, pass] :
       {std::pair(ShadowFilter::variance, "shadows.moments"), std::pair(ShadowFilter::soft, "shadows.mips")}) {
    scene.change(id, lamp({.y = 4}, 0.3, filter));
    EXPECT_TRUE(ran(pass));
    EXPECT_FALSE(ran(pass));
    scene.move(blocker, {.position = {.x = filter == ShadowFilter::soft ? 0.1 : 0.2}});
    EXPECT_TRUE(ran(pass));
  }
}

}  // namespace
}  // namespace rushlight::test
