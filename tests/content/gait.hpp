#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "scene/pose.hpp"

namespace rushlight {

template <class Named>
uint index_of(const std::vector<Named>& items, const std::string& name) {
  return static_cast<uint>(std::ranges::find(items, name, &Named::name) - items.begin());
}

/// A joint, and its height when its foot is on the ground.
struct Foot {
  const char* joint = "";
  double height = 0;
};

inline void expect_planted_feet_to_move_at(const scene::Model& model, const std::vector<Foot>& feet,
                                           const std::string& clip_name, double speed) {
  constexpr int steps = 47;  // So that most samples fall between keys.
  constexpr double touching = 0.001;
  const uint clip = index_of(model.animations, clip_name);
  const double step = model.animations.at(clip).duration / steps;
  for (const Foot& foot : feet) {
    const auto sole_at = [&](int i) {
      const scene::ClipSample sample{.animation = clip, .seconds = step * i};
      const dvec3 joint = scene::pose_of(model, {&sample, 1}).model_from_node.at(index_of(model.nodes, foot.joint))[3];
      return joint - dvec3(0, foot.height, 0);
    };
    int planted = 0;
    for (int i = 0; i < steps; ++i) {
      const dvec3 from = sole_at(i);
      const dvec3 to = sole_at(i + 1);
      EXPECT_GT(from.y, -0.003) << foot.joint << " at step " << i;
      if (from.y > touching || to.y > touching) continue;
      ++planted;
      EXPECT_LT(glm::distance(to, from - dvec3(0, 0, speed * step)), 0.003) << foot.joint << " at step " << i;
    }
    EXPECT_GE(planted, steps / 5) << foot.joint;
  }
}

}  // namespace rushlight
