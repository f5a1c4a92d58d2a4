#include "beasts/beasts.hpp"
#include "kit/materials.hpp"
#include "kit/random.hpp"
#include "kit/rig.hpp"
#include "kit/sculpture.hpp"
#include "kit/shapes.hpp"

namespace rushlight::beasts {

using namespace kit;

namespace {

constexpr uint trunk = 0, left_arm = 1, right_arm = 3;  // Each arm is followed by its hand.

/// It lies level, and points `angle` radians from +Z towards +X.
Mesh feather(vec3 root, float angle, float length) {
  const Mesh vane = sheet(1, 3, [&](float u, float v) {
    return Vertex{.position = {(0.5F - u) * 0.055F * (1.15F - v * v * v), 0.012F * u, v * length}};
  });
  return placed(vane, moved(root) * turned(angle));
}

/// The feathers swing from pointing back at the body to spreading like fingers at the tip.
Mesh left_wing() {
  constexpr int count = 15;
  Mesh wing;
  for (int i = 0; i < count; ++i) {
    const float share = fraction(i, count - 1);
    const vec3 root = along<vec3>({{0.02F, 0.02F, 0.06F}, {0.2F, 0.02F, 0.09F}, {0.3F, 0.02F, 0.08F}}, share);
    wing.add(feather(root, pi - 1.6F * share * share, 0.19F + 0.06F * share));
  }
  return wing;
}

Clip flight(std::size_t joints) {
  constexpr int poses = 24;
  Clip clip{.name = "fly", .seconds = 0.5F};
  for (int key = 0; key < poses; ++key) {
    const float angle = 2 * pi * fraction(key, poses);
    Pose pose{.root_offset = {0, -0.02F * glm::sin(angle), 0}, .rotations = std::vector<quat>(joints, rotation(0))};
    for (const uint arm : {left_arm, right_arm}) {
      const float side = arm == left_arm ? 1 : -1;
      pose.rotations[arm] = rotation(0, 0, side * (0.15F + 0.6F * glm::sin(angle)));
      pose.rotations[arm + 1] = rotation(0, 0, side * 0.85F * glm::sin(angle - 0.8F));
    }
    clip.poses.push_back(std::move(pose));
  }
  return clip;
}

}  // namespace

Model crow() {
  std::vector<Joint> joints;
  add_chain(joints, {}, {"body"}, {{0, 0, -0.1F}, {0, 0, 0.15F}});
  add_chain(joints, trunk, {"left_arm", "left_hand"}, {{0.04F, 0.02F, 0}, {0.22F, 0.02F, 0}, {0.5F, 0.02F, 0}});
  add_chain(joints, trunk, {"right_arm", "right_hand"}, {{-0.04F, 0.02F, 0}, {-0.22F, 0.02F, 0}, {-0.5F, 0.02F, 0}});

  Sculpture clay;
  clay.add(ellipsoid({}, {0.05F, 0.05F, 0.14F}));
  clay.add(ball({0, 0.015F, 0.15F}, 0.033F), 0.04F);
  clay.add(limb({0, 0.013F, 0.18F, 0.015F}, {0, 0, 0.245F, 0.005F}), 0.005F);
  Mesh body = clay.meshed({-0.08F, -0.08F, -0.17F}, {0.08F, 0.08F, 0.28F}, 0.006F, 200);
  for (int i = -3; i <= 3; ++i) body.add(feather({0, 0, -0.09F}, pi + 0.13F * static_cast<float>(i), 0.2F));

  Mesh bird = skinned(body, joints, {trunk});
  bird.add(skinned(left_wing(), joints, {left_arm, left_arm + 1}));
  bird.add(skinned(placed(left_wing(), mirror), joints, {right_arm, right_arm + 1}));
  return {.parts = {{materials::feathers, bird}}, .joints = joints, .clips = {flight(joints.size())}};
}

}  // namespace rushlight::beasts
