#include "kit/glb/file.hpp"

namespace rushlight::kit::glb {

namespace {

/// As (x, y, z, w), with the first pose again at the end.
std::vector<vec4> rotation_keys(const Clip& clip, uint joint, std::optional<uint> parent) {
  std::vector<vec4> keys;
  for (const Pose& pose : clip.poses) {
    const quat local = parent ? glm::inverse(pose.rotations[*parent]) * pose.rotations[joint] : pose.rotations[joint];
    keys.push_back(glm::normalize(vec4(local.x, local.y, local.z, local.w)));
  }
  keys.push_back(keys.front());
  return keys;
}

void add_clip(File& file, const Clip& clip, const std::vector<Joint>& joints) {
  const std::size_t count = clip.poses.size();
  std::vector<float> times;
  std::vector<vec3> root_positions;
  for (std::size_t key = 0; key <= count; ++key) {
    times.push_back(clip.seconds * static_cast<float>(key) / static_cast<float>(count));
    root_positions.push_back(joints[0].position + clip.poses[key % count].root_offset);
  }
  const std::size_t input = file.add_accessor(
      times, Component::f32, {{"type", "SCALAR"}, {"min", Json::array({0})}, {"max", Json::array({times.back()})}});

  Json animation{{"name", clip.name}};
  const auto add_channel = [&](uint joint, const char* path, std::size_t output) {
    animation["channels"].push_back(
        {{"sampler", animation["samplers"].size()}, {"target", {{"node", joint}, {"path", path}}}});
    animation["samplers"].push_back({{"input", input}, {"output", output}});
  };
  add_channel(0, "translation", file.add_accessor(root_positions, Component::f32, {{"type", "VEC3"}}));
  for (uint joint = 0; joint < joints.size(); ++joint) {
    const std::vector<vec4> keys = rotation_keys(clip, joint, joints[joint].parent);
    add_channel(joint, "rotation", file.add_accessor(keys, Component::f32, {{"type", "VEC4"}}));
  }
  file.add("animations", std::move(animation));
}

}  // namespace

void add_rig(File& file, const Model& model) {
  Json skin;
  std::vector<mat4> joint_from_mesh;
  for (const Joint& joint : model.joints) {
    const vec3 origin = joint.parent ? model.joints[*joint.parent].position : vec3(0);
    skin["joints"].push_back(
        file.add_node({{"name", joint.name}, {"translation", array_of(joint.position - origin)}}, joint.parent));
    joint_from_mesh.push_back(moved(-joint.position));
  }
  skin["inverseBindMatrices"] = file.add_accessor(joint_from_mesh, Component::f32, {{"type", "MAT4"}});
  file.add("skins", std::move(skin));
  for (const Clip& clip : model.clips) add_clip(file, clip, model.joints);
}

}  // namespace rushlight::kit::glb
