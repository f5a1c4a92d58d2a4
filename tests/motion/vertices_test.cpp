#include <cmath>
#include <numbers>

#include "render/support/rig.hpp"

namespace rushlight::test {
namespace {

class Wind : public Rig {
 protected:
  /// A stalk 2 m tall, with a small level square at its tip to be seen from above.
  ObjectId plant(double sway) {
    const ObjectId stalk =
        scene.add(model_of({{box({0, 0.01F, 0}, vec3(0.01F))}, {ground(0.15F, 2), glowing(vec3(1))}}));
    scene.change_material(stalk, all_materials, {.sway = sway, .double_sided = true});
    return stalk;
  }

  dvec2 tip() {
    const LinearPicture picture = radiance();
    dvec3 sum(0);
    for (int pixel = 0; pixel < side * side; ++pixel) {
      const ivec2 place(pixel % side, pixel / side);
      sum += dvec3(place_of(place), 1) * double{at(picture, place).r};
    }
    return dvec2(sum) / sum.z;
  }
};

TEST_F(Wind, OnAverageTheTipLeansByItsSway) {
  plant(20);
  scene.set_weather({.wind = {0, 0, 10}, .gustiness = 0});
  constexpr int moments = 12;
  const double period = std::numbers::sqrt2 / 1.2;
  dvec2 mean(0);
  for (int moment = 0; moment < moments; ++moment) {
    scene.set_time(period * moment / moments);
    mean += tip() / double{moments};
  }
  EXPECT_NEAR(mean.y, 2 * std::sin(glm::radians(20.0)), 0.06);
  EXPECT_NEAR(mean.x, 0, 0.06);

  set("wind.enabled", false);
  EXPECT_LT(glm::length(tip()), 0.01);
}

TEST_F(Wind, MotionVectorsFollowTheTip) {
  plant(30);
  scene.set_weather({.wind = {8, 0, 0}, .gustiness = 0});
  const dvec2 before = tip();
  scene.set_time(0.3);
  const LinearPicture motion = buffer("motion");
  const dvec2 after = tip();
  ASSERT_GT(glm::distance(before, after), 0.1);
  EXPECT_LT(glm::distance(dvec2(at(motion, pixel_at(after))) * 4.0 / double{side}, after - before), 0.06);
}

TEST_F(Wind, APasserByPushesAPlantAsideAndItSpringsBack) {
  plant(20);
  const ObjectId walker = scene.add(model_of({{ground(0.01F)}}), {.position = {-0.4, 0, 0}});
  scene.set_capsules(walker, {{.radius = 0.4}});
  scene.simulate();
  scene.set_time(1);
  EXPECT_GT(tip().x, 0.5);
  set("forces.enabled", false);
  EXPECT_LT(glm::length(tip()), 0.01);

  set("forces.enabled", true);
  scene.move(walker, {.position = {-9, 0, 0}});
  for (const double time : {1.02, 2.0, 3.0}) {
    scene.set_time(time);
    scene.simulate();
  }
  EXPECT_LT(glm::length(tip()), 0.05);
}

TEST_F(Wind, AKeptShadowMapFollowsTheSway) {
  plant(30);
  scene.add(model_of({{ground(3)}}));
  scene.add(sun({1, -2, 0}, 1));
  scene.set_weather({.wind = {0, 0, 10}});
  const LinearPicture first = radiance();
  scene.set_time(0.4);
  const LinearPicture kept = radiance();
  view.cut();
  EXPECT_LT(share_that_differs(kept, radiance(), 0.1F), 0.001);
  EXPECT_GT(share_that_differs(kept, first, 0.1F), 0.002);
}

/// A strip on a bone that the clip "swing" turns by a quarter about +Z in 1 s.
Model swinging_strip() {
  scene::Primitive strip = quad({0.9F, 0, 0}, {0.9F, 0, 0}, {0, 0, -0.3F});
  strip.influences_per_vertex = 1;
  strip.influences.assign(4, {0, 1});
  scene::Model model = assemble({{strip}});
  model.nodes[0].skin = 0;
  model.nodes.push_back({.name = "bone", .translation = {-0.5, 0.2, 0}});
  model.skins = {{.joints = {1}, .joint_from_mesh = {mat4(1)}}};
  const float half = 1 / std::numbers::sqrt2_v<float>;
  model.animations = {{"swing",
                       1,
                       {{.node = 1,
                         .property = scene::Property::rotation,
                         .times = {0, 1},
                         .values = {0, 0, 0, 1, 0, 0, half, half}}}}};
  return baked(model);
}

using BakedClips = Rig;

TEST_F(BakedClips, MatchTheSkinnedClipInPlaceAndMotionLateInTheDay) {
  const ObjectId strip = scene.add(swinging_strip());
  const Clip clip{.name = "swing", .start = 0.25, .speed = 0.5};
  const auto motion_and_depth = [&] {
    scene.set_time(64.75);
    buffer("motion");
    scene.set_time(65.11);
    const LinearPicture motion = buffer("motion");
    return std::pair(motion, buffer("depth"));
  };
  scene.play(strip, {clip});
  const auto [motion, depth] = motion_and_depth();
  ASSERT_GT(std::abs(at(motion, pixel_at({0.7, 0})).r), 1);

  scene.play_baked(strip, clip);
  const auto [baked_motion, baked_depth] = motion_and_depth();
  EXPECT_LT(largest_difference(depth, baked_depth), 0.005);
  EXPECT_LT(largest_difference(motion, baked_motion), 0.05);

  scene.play(strip, {clip});
  EXPECT_EQ(largest_difference(depth, buffer("depth")), 0);
}

TEST_F(BakedClips, AJointIsWhereItsClipPutsIt) {
  const ObjectId strip = scene.add(swinging_strip(), {.position = {1, 0, 0}});
  scene.play(strip, {{.name = "swing"}});
  scene.set_time(0.5);
  const Transform bone = scene.joint(strip, "bone");
  EXPECT_LT(glm::distance(to_glm(bone.position), dvec3(0.5, 0.2, 0)), 1e-6);
  EXPECT_NEAR((to_glm(bone.rotation) * dvec3(1, 0, 0)).y, 1 / std::numbers::sqrt2, 1e-5);
  EXPECT_THROW(std::ignore = scene.joint(strip, "bane"), Error);
}

using Fur = Rig;

TEST_F(Fur, StrandsThinOutUpToTheirLengthUnderBothRasterisers) {
  const ObjectId pelt = scene.add(model_of({{ground(3)}}));
  scene.change_material(pelt, all_materials, {.fur_length = 1, .fur_spacing = 0.2, .fur_lie = Vec3{}});
  const LinearPicture depth = buffer("depth");
  const auto share_above = [&](double height) {
    int count = 0;
    for (int pixel = 0; pixel < side * side; ++pixel) count += 10 - at(depth, {pixel % side, pixel / side}).r > height;
    return count / double{side * side};
  };
  EXPECT_EQ(share_above(-0.001), 1);
  EXPECT_GT(share_above(0.15), 0.3);
  EXPECT_LT(share_above(0.5), share_above(0.15) / 2);
  EXPECT_GT(share_above(0.5), 0.01);
  EXPECT_EQ(share_above(1), 0);

  set("raster.mode", "hardware");
  EXPECT_LT(share_that_differs(depth, buffer("depth"), 1e-3F), 0.002);

  set("raster.mode", "compute");
  scene.change_material(pelt, all_materials, {.opacity = 0});
  EXPECT_NEAR(mean_of(buffer("depth")).r, 10, 1e-3);
}

}  // namespace
}  // namespace rushlight::test
