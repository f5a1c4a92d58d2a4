#include "kit/rig.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "kit/sculpture.hpp"

namespace rushlight::kit {

void add_chain(std::vector<Joint>& joints, std::optional<uint> parent, const std::vector<std::string>& names,
               const std::vector<vec3>& points) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    joints.push_back({.name = names[i], .parent = parent, .position = points[i], .tip = points[i + 1]});
    parent = static_cast<uint>(joints.size() - 1);
  }
}

Mesh skinned(Mesh mesh, const std::vector<Joint>& joints, const std::vector<uint>& among, float softness) {
  std::vector<Shape> bones;
  bones.reserve(among.size());
  for (const uint joint : among) bones.push_back(limb(vec4(joints[joint].position, 0), vec4(joints[joint].tip, 0)));

  std::vector<std::pair<float, uint>> nearest(among.size());
  for (Vertex& vertex : mesh.vertices) {
    for (std::size_t i = 0; i < among.size(); ++i) nearest[i] = {bones[i](vertex.position), among[i]};
    std::ranges::sort(nearest);
    const auto weight = [&](std::size_t rank) {
      return rank < nearest.size() ? glm::exp((nearest[0].first - nearest[rank].first) / softness) : 0;
    };
    for (int rank = 0; rank < 4; ++rank) {
      // Less the fifth's, so that a bone's weight has fallen to nothing by the time it drops out.
      vertex.weights[rank] = glm::max(weight(rank) - weight(4), rank == 0 ? 1e-6F : 0);
      vertex.joints[rank] = vertex.weights[rank] > 0 ? static_cast<std::uint8_t>(nearest[rank].second) : 0;
    }
    vertex.weights /= glm::dot(vertex.weights, vec4(1));
  }
  return mesh;
}

vec3 position_in(const Pose& pose, const std::vector<Joint>& joints, uint joint) {
  const std::optional<uint> parent = joints[joint].parent;
  if (!parent) return joints[joint].position + pose.root_offset;
  return position_in(pose, joints, *parent) +
         pose.rotations[*parent] * (joints[joint].position - joints[*parent].position);
}

void reach(Pose& pose, const std::vector<Joint>& joints, uint lower, vec3 target, vec3 bend) {
  const uint upper = *joints[lower].parent;
  const vec3 upper_bone = joints[lower].position - joints[upper].position;
  const vec3 lower_bone = joints[lower].tip - joints[lower].position;
  const float a = glm::length(upper_bone);
  const float b = glm::length(lower_bone);

  const vec3 offset = target - position_in(pose, joints, upper);
  const vec3 forward = glm::normalize(offset);
  const vec3 aside = glm::normalize(bend - forward * glm::dot(bend, forward));
  const float span = glm::min(glm::length(offset), a + b);
  const float ahead = (a * a - b * b + span * span) / (2 * span);  // By the law of cosines.
  const vec3 middle = forward * ahead + aside * glm::sqrt(glm::max(a * a - ahead * ahead, 0.0F));
  pose.rotations[upper] = quat(upper_bone, middle);
  pose.rotations[lower] = quat(lower_bone, forward * span - middle);
}

quat rotation(float pitch, float yaw, float roll) {
  return {vec3(pitch, yaw, roll)};
}

}  // namespace rushlight::kit
