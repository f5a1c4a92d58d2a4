#include "beasts/wolf.hpp"
#include "kit/random.hpp"
#include "kit/rig.hpp"

namespace rushlight::beasts {

using namespace kit;

namespace {

constexpr int poses_per_clip = 60;
constexpr float walk_speed = 1.3F;  // m/s, to keep pace with the wanderer.
constexpr float walk_seconds = 0.7F;
constexpr float planted = 0.56F;  // The share of the cycle that a paw is on the ground.

/// How far a paw is from its rest, and how far it has folded back, in radians.
struct Step {
  vec3 offset{};
  float fold = 0;
};

Step step_at(float phase) {
  constexpr float stride = walk_speed * walk_seconds;
  constexpr float reach_ahead = stride * planted / 2;
  if (phase < planted) return {.offset = {0, 0, reach_ahead - stride * phase}};
  // It leaves the ground and meets it again at the ground's own speed.
  const float t = (phase - planted) / (1 - planted);
  const float drift = -stride * (1 - planted) * t * (1 - t) * glm::pow(1 - 2 * t, 3.0F);
  const float arc = glm::sin(pi * t);
  return {.offset = {0, 0.1F * arc, reach_ahead * (2 * glm::smoothstep(0.0F, 1.0F, t) - 1) + drift}, .fold = arc * arc};
}

void pose_leg(Pose& pose, const std::vector<Joint>& joints, uint first, const Step& step) {
  const bool fore = joints[first].parent == joint::chest;
  const Joint& pastern = joints[first + 2];
  const quat lean = rotation(-1.7F * step.offset.z + (fore ? 1.1F : 0.4F) * step.fold);
  const vec3 wrist = pastern.tip + step.offset + lean * (pastern.position - pastern.tip);
  reach(pose, joints, first + 1, wrist, {0, 0, fore ? -1 : 1});
  pose.rotations[first + 2] = lean;
  pose.rotations[first + 3] = rotation(step.fold);
}

void swing_tail(Pose& pose, float angle, float lift, float swing) {
  for (uint link = 0; link < joint::tail_links; ++link) {
    const auto along = static_cast<float>(link);
    pose.rotations[joint::tail + link] = rotation(lift, swing * (1 + along) * glm::sin(angle - 0.9F * along));
  }
}

/// Head low. Each hind paw lands a little before the forepaw on its side.
void walk(Pose& pose, const std::vector<Joint>& joints, float phase) {
  const float angle = 2 * pi * phase;
  pose.root_offset.y = -0.045F + 0.008F * glm::cos(2 * angle - 3.5F);
  pose.rotations[joint::hips] = rotation(0, -0.06F * glm::cos(angle));
  pose.rotations[joint::chest] = rotation(0.02F, 0.05F * glm::cos(angle));
  pose.rotations[joint::neck] = rotation(0.25F + 0.025F * glm::sin(2 * angle));
  pose.rotations[joint::head] = rotation(0.1F);
  swing_tail(pose, angle, 0.2F, 0.1F);
  pose_leg(pose, joints, joint::left_hind, step_at(phase));
  pose_leg(pose, joints, joint::left_fore, step_at(glm::fract(phase + 0.65F)));
  pose_leg(pose, joints, joint::right_hind, step_at(glm::fract(phase + 0.5F)));
  pose_leg(pose, joints, joint::right_fore, step_at(glm::fract(phase + 0.15F)));
}

/// It breathes and looks about.
void idle(Pose& pose, const std::vector<Joint>& joints, float phase) {
  const float angle = 2 * pi * phase;
  const float glance = glm::tanh(2.5F * glm::sin(angle));
  pose.root_offset.y = -0.006F + 0.004F * glm::sin(3 * angle);
  pose.rotations[joint::neck] = rotation(-0.12F, 0.2F * glance);
  pose.rotations[joint::head] = rotation(0.05F * glm::cos(2 * angle), 0.45F * glance);
  swing_tail(pose, 2 * angle, -0.2F, 0.05F);
  for (const uint leg : joint::legs) {
    const bool ahead = leg == joint::left_fore || leg == joint::right_hind;
    pose_leg(pose, joints, leg, {.offset = {0, 0, ahead ? 0.04F : -0.06F}});
  }
}

}  // namespace

std::vector<Clip> wolf_clips(const std::vector<Joint>& joints) {
  const auto clip = [&](const char* name, float seconds, const auto& strike) {
    Clip result{.name = name, .seconds = seconds};
    for (int key = 0; key < poses_per_clip; ++key) {
      Pose pose{.rotations = std::vector<quat>(joints.size(), rotation(0))};
      strike(pose, joints, fraction(key, poses_per_clip));
      result.poses.push_back(std::move(pose));
    }
    return result;
  };
  return {clip("idle", 6, idle), clip("walk", walk_seconds, walk)};
}

}  // namespace rushlight::beasts
