#include "scene/pose.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace rushlight::scene {
namespace {

constexpr double tolerance = 1e-6;

void add_clip(Model& model, Channel channel) {
  model.animations.push_back({.name = "clip", .duration = channel.times.back(), .channels = {std::move(channel)}});
}

Model one_node_with(Channel channel) {
  Model model{.nodes = {Node{}}};
  add_clip(model, std::move(channel));
  return model;
}

Channel slide_along_x(std::vector<float> times, const std::vector<float>& xs, Interpolation interpolation) {
  Channel channel{.interpolation = interpolation, .times = std::move(times)};
  for (const float x : xs) {
    channel.values.insert(channel.values.end(), {x, 0, 0});
  }
  return channel;
}

Channel turn_about_z(std::vector<float> times, const std::vector<float>& degrees) {
  Channel channel{.property = Property::rotation, .times = std::move(times)};
  for (const float angle : degrees) {
    const float half = glm::radians(angle) / 2;
    channel.values.insert(channel.values.end(), {0, 0, std::sin(half), std::cos(half)});
  }
  return channel;
}

dmat4 placed(const Model& model, const std::vector<ClipSample>& clips) {
  return pose_of(model, clips).model_from_node.back();
}

double x_at(const Model& model, double seconds) {
  return placed(model, {{.seconds = seconds}})[3].x;
}

double degrees_about_z(const dmat4& matrix) {
  return glm::degrees(std::atan2(matrix[0].y, matrix[0].x));
}

TEST(Pose, ComposeScalesThenRotatesThenMoves) {
  const dquat quarter_turn_about_z(std::numbers::sqrt2 / 2, 0, 0, std::numbers::sqrt2 / 2);
  const dvec4 moved = compose({10, 20, 30}, quarter_turn_about_z, {2, 3, -4}) * dvec4(1);
  EXPECT_NEAR(glm::distance(moved, dvec4(7, 22, 26, 1)), 0, tolerance);
}

TEST(Pose, ChildrenFollowParentsAndMatricesStandIn) {
  const Model model{
      .nodes = {{.translation = {1, 0, 0}, .scale = dvec3(2)},
                {.parent = 0, .translation = dvec3(99), .matrix = compose({0, 1, 0}, {1, 0, 0, 0}, dvec3(3))},
                {.parent = 1, .translation = {0, 0, 1}}}};
  EXPECT_EQ(placed(model, {})[3], dvec4(1, 2, 6, 1));
}

TEST(Pose, StepChangesExactlyAtItsKeys) {
  const Model model = one_node_with(slide_along_x({0, 0.1F, 1}, {1, 2, 3}, Interpolation::step));
  EXPECT_EQ(x_at(model, 0.099), 1);
  EXPECT_EQ(x_at(model, 0.1), 2);
  EXPECT_EQ(x_at(model, 0.9), 2);
}

TEST(Pose, LinearHoldsItsEndsAndJumpsAtARepeatedTime) {
  Model model = one_node_with(slide_along_x({1, 2, 2, 3}, {4, 6, 10, 20}, Interpolation::linear));
  model.animations[0].duration = 5;
  EXPECT_EQ(x_at(model, 0.5), 4);
  EXPECT_EQ(x_at(model, 1.25), 4.5);
  EXPECT_EQ(x_at(model, 2), 10);
  EXPECT_EQ(x_at(model, 4), 20);
}

TEST(Pose, ClipsLoopInBothDirections) {
  const Model model = one_node_with(slide_along_x({0, 2}, {0, 2}, Interpolation::linear));
  for (const double seconds : {0.5, 2.5, -1.5, 2e9 + 0.5, -2e9 + 0.5}) {
    EXPECT_NEAR(x_at(model, seconds), 0.5, tolerance) << seconds;
  }
}

TEST(Pose, AClipOfOneKeyIsConstant) {
  EXPECT_EQ(x_at(one_node_with(slide_along_x({0}, {7}, Interpolation::linear)), 3), 7);
  EXPECT_EQ(x_at(one_node_with(slide_along_x({0}, {1, 7, 2}, Interpolation::cubic_spline)), 3), 7);
}

TEST(Pose, CubicSplineReproducesACubic) {
  // x = t³ has slope 3 at t = 1 and 27 at t = 3. The tangents that lie outside the interval must not matter.
  const Model model = one_node_with(slide_along_x({1, 3}, {99, 1, 3, 27, 27, 99}, Interpolation::cubic_spline));
  for (const double t : {1.0, 1.3, 2.0, 2.9}) {
    EXPECT_NEAR(x_at(model, t), t * t * t, tolerance);
  }
}

TEST(Pose, CubicRotationsStayRigid) {
  const Model model =
      one_node_with({.property = Property::rotation,
                     .interpolation = Interpolation::cubic_spline,
                     .times = {0, 1},
                     .values = {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0}});
  const dmat4 halfway = placed(model, {{.seconds = 0.5}});
  EXPECT_NEAR(degrees_about_z(halfway), 90, tolerance);
  EXPECT_NEAR(glm::determinant(halfway), 1, tolerance);
}

TEST(Pose, RotationTakesTheShortWayAtConstantSpeed) {
  EXPECT_NEAR(degrees_about_z(placed(one_node_with(turn_about_z({0, 1}, {0, 160})), {{.seconds = 0.25}})), 40, 1e-4);
  EXPECT_NEAR(degrees_about_z(placed(one_node_with(turn_about_z({0, 1}, {0, 280})), {{.seconds = 0.25}})), -20, 1e-4);
}

TEST(Pose, MorphWeightsAreSampledAndBlended) {
  Model model = one_node_with({.property = Property::morph_weights, .times = {0, 1}, .values = {0, 1, 1, 0}});
  model.nodes[0].morph_weights = {1, 1};
  const auto weights = [&](double clip_weight) {
    return pose_of(model, std::vector<ClipSample>{{.seconds = 0.25, .weight = clip_weight}}).morph_weights[0];
  };
  EXPECT_EQ(weights(1), (std::vector{0.25F, 0.75F}));
  EXPECT_EQ(weights(0.5), (std::vector{0.625F, 0.875F}));
  EXPECT_EQ(weights(0), (std::vector{1.0F, 1.0F}));
}

TEST(Pose, BlendingIsAWeightedMeanThatTheRestPoseFillsUp) {
  Model model{.nodes = {{.translation = {100, 0, 0}}}};
  add_clip(model, slide_along_x({0}, {10}, Interpolation::linear));
  add_clip(model, slide_along_x({0}, {20}, Interpolation::linear));
  add_clip(model, turn_about_z({0}, {120}));

  EXPECT_NEAR(placed(model, {{0, 0, 0.5}, {1, 0, 0.25}})[3].x, 5 + 5 + 25, tolerance);
  EXPECT_NEAR(placed(model, {{0, 0, 3}, {1, 0, 1}})[3].x, 12.5, tolerance);
  const dmat4 mixed = placed(model, {{0, 0, 0.75}, {2, 0, 0.25}});
  EXPECT_NEAR(mixed[3].x, 7.5 + 25, tolerance);
  EXPECT_NEAR(degrees_about_z(mixed), 30, 1e-4);
}

}  // namespace
}  // namespace rushlight::scene
