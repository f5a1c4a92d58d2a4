#include <cmath>
#include <numbers>

#include "render/support/rig.hpp"

namespace rushlight::test {
namespace {

/// A strip from x = 0 to 1.8 whose far end follows a bone at the origin. In one second the clip "swing" turns the bone
/// by a quarter about `axis`, and the clip "lift" raises the whole strip by 1 m with a morph target.
Model strip_on_a_bone(vec3 axis, bool near_end_follows) {
  scene::Primitive strip = quad({0.9F, 0, 0}, {0.9F, 0, 0}, {0, 0, -0.3F});
  strip.influences_per_vertex = 2;
  for (const vec3& position : strip.positions) {
    const float follows = near_end_follows || position.x > 1 ? 1 : 0.25F;
    strip.influences.insert(strip.influences.end(), {{0, 1 - follows}, {1, follows}});
  }
  strip.morph_targets = {{.positions = std::vector(4, vec3(0, 1, 0))}};

  scene::Model model = assemble({{strip, glowing(vec3(1))}});
  model.nodes[0].skin = 0;
  model.nodes[0].morph_weights = {0};
  model.nodes.resize(3);
  model.skins = {{.joints = {1, 2}, .joint_from_mesh = {mat4(1), mat4(1)}}};
  const vec4 quarter = vec4(axis, 1) / std::numbers::sqrt2_v<float>;
  const scene::Channel swing{.node = 2,
                             .property = scene::Property::rotation,
                             .times = {0, 1},
                             .values = {0, 0, 0, 1, quarter.x, quarter.y, quarter.z, quarter.w}};
  const scene::Channel lift{.property = scene::Property::morph_weights, .times = {0, 1}, .values = {0, 1}};
  model.animations = {{"swing", 1, {swing}}, {"lift", 1, {lift}}};
  return baked(model);
}

dvec2 turned(dvec2 point, double degrees) {
  const double angle = glm::radians(degrees);
  return {point.x * std::cos(angle) - point.y * std::sin(angle), point.x * std::sin(angle) + point.y * std::cos(angle)};
}

using Skinning = Rig;

TEST_F(Skinning, BlendedClipsPutVerticesWhereACpuReferenceDoes) {
  scene.play(scene.add(strip_on_a_bone({0, 0, 1}, false)), {{.name = "swing", .weight = 0.5}, {"lift", 0.5}});
  scene.set_time(0.6);
  const double degrees = 90 * 0.6 * 0.5;
  const dvec2 lifted(0, 0.6 * 0.5);
  const dvec2 near = glm::mix(lifted, turned(lifted, degrees), 0.25);
  const dvec2 far = turned(lifted + dvec2(1.8, 0), degrees);

  const LinearPicture depth = buffer("depth");
  for (const double x : {0.1, 0.7, 1.3}) {
    const ivec2 pixel = pixel_at({x, 0});
    const double height = std::lerp(near.y, far.y, (place_of(pixel).x - near.x) / (far.x - near.x));
    EXPECT_NEAR(at(depth, pixel).r, 10 - height, 2e-3) << x;
  }
  EXPECT_GE(scene.bounds().max.y, far.y - 1e-6);
}

TEST_F(Skinning, ASwingingBoneHasTheRightMotionVectorsAndNoneOnceItStops) {
  scene.play(scene.add(strip_on_a_bone({0, -1, 0}, true)), {{.name = "swing"}});
  scene.set_time(0.4);
  buffer("motion");
  scene.set_time(0.5);
  const LinearPicture motion = buffer("motion");
  for (const double radius : {0.5, 1.5}) {
    const ivec2 pixel = pixel_at(turned({radius, 0}, 45));
    const dvec2 expected = (place_of(pixel) - turned(place_of(pixel), -9)) * (side / 4.0);
    EXPECT_LT(glm::distance(dvec2(at(motion, pixel)), expected), 0.01) << radius;
  }
  EXPECT_LT(glm::length(vec2(at(buffer("motion"), pixel_at({1, 1})))), 1e-3);
}

TEST_F(Skinning, AMovingMeshLeavesNoTrailInTaa) {
  scene.add(model_of({{ground(3, -1), glowing(vec3(0.1F))}}));
  scene.play(scene.add(strip_on_a_bone({0, -1, 0}, true)), {{.name = "swing"}});
  LinearPicture picture;
  for (int frame = 0; frame < 10; ++frame) {
    scene.set_time(0.08 * frame);
    picture = view.take_linear_picture({.samples = 1});
  }
  for (const double degrees : {0, 15, 30, 46}) {
    EXPECT_NEAR(at(picture, pixel_at(turned({1.5, 0}, degrees))).r, 0.1, 0.005) << degrees;
  }
  EXPECT_NEAR(at(picture, pixel_at(turned({1.5, 0}, 90 * 0.72))).r, 1, 0.02);
}

}  // namespace
}  // namespace rushlight::test
