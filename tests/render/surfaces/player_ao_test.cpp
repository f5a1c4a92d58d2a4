#include "render/surfaces/painted.hpp"
#include "support/scratch.hpp"

namespace rushlight::test {
namespace {

class PlayerAo : public Painted {
 protected:
  /// A floor under a light that the player carries.
  PlayerAo() {
    scene.add(model_of({{ground(2)}}));
    scene.add(Light{.intensity = 30, .position = {.y = 3}, .casts_shadows = false});
  }

  /// 2 m tall, with a wide flat foot.
  ObjectId add_player(Vec3 position) {
    const Model model = model_of({{box({0, 1, 0}, {0.1F, 1, 0.1F})}, {ground(0.25F, 0.02F)}});
    const ObjectId player = scene.add(model, {.position = position});
    scene.set_options(player, {.is_player = true});
    return player;
  }

  /// The share of each pixel's light that the halo leaves.
  LinearPicture light_left() {
    set("player_ao.enabled", false);
    const LinearPicture without = radiance();
    set("player_ao.enabled", true);
    LinearPicture with = radiance();
    for (std::size_t i = 0; i < with.rgba.size(); ++i)
      with.rgba[i] = (with.rgba[i] + 1e-6F) / (without.rgba[i] + 1e-6F);
    return with;
  }
};

TEST_F(PlayerAo, AHaloDarkensDirectLightOnTheFloorAndNeverThePlayer) {
  const dvec2 feet(1.5, -0.5);
  add_player({.x = feet.x, .z = feet.y});
  set("player_ao.radius", 0.5);
  set("player_ao.strength", 0.8);
  const LinearPicture left = light_left();
  for (int i = 0; i < side * side; ++i) {
    const ivec2 pixel(i % side, i / side);
    const dvec2 offset = place_of(pixel) - feet;
    const bool on_player = std::max(std::abs(offset.x), std::abs(offset.y)) < 0.25;
    const double nearness = std::max(1 - glm::dot(offset, offset), 0.0);
    ASSERT_NEAR(at(left, pixel).r, on_player ? 1 : 1 - 0.8 * nearness * nearness, 0.01) << pixel.x << ", " << pixel.y;
  }
}

TEST_F(PlayerAo, ItHoldsWhenTheCameraIsInsideIt) {
  add_player({});
  view.set_camera(Camera::look_at({.x = 0.3, .y = 0.3, .z = 0.3}, {.x = 0.5}));
  EXPECT_NEAR(centre_of(light_left()).r, 1 - 0.7 * std::pow(1 - 0.25 / 1.21, 2), 0.02);
}

TEST_F(PlayerAo, ItCostsNoPassWithoutAPlayerInView) {
  const ObjectId player = add_player({});
  EXPECT_TRUE(runs_pass("player_ao"));
  scene.set_options(player, {.visible = false, .is_player = true});
  EXPECT_FALSE(runs_pass("player_ao"));
  scene.remove(player);
  add_player({.x = 10});
  EXPECT_FALSE(runs_pass("player_ao"));
}

TEST_F(PlayerAo, TooManyPlayersAreRefused) {
  for (int i = 0; i < 16; ++i) add_player({});
  EXPECT_EQ(error_of([&] { add_player({}); }), "a scene holds at most 16 players");
}

}  // namespace
}  // namespace rushlight::test
