#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/math.hpp"
#include "rushlight/camera.hpp"
#include "rushlight/light.hpp"
#include "scene/animation.hpp"
#include "scene/material.hpp"
#include "scene/mesh.hpp"

namespace rushlight::scene {

struct Node {
  std::string name{};
  std::optional<uint> parent{};  ///< Always an earlier node.
  dvec3 translation{0};
  dquat rotation{1, 0, 0, 0};
  dvec3 scale{1};
  std::optional<dmat4> matrix{};  ///< Stands in for the three above. No channel moves such a node.
  std::optional<uint> mesh{};
  std::optional<uint> skin{};          ///< Has every joint that the mesh's influences name.
  std::vector<float> morph_weights{};  ///< At least as many as any primitive of the mesh has targets.
  std::vector<mat4> instances{};       ///< node_from_mesh for each copy of the mesh. If empty, it is drawn once.
};

struct Skin {
  std::vector<uint> joints{};  ///< Nodes. At least one.
  std::vector<mat4> joint_from_mesh{};
};

/// The light and the camera are in their node's space: at its origin, looking along -Z.
struct NodeLight {
  uint node = 0;
  Light light{};
};

struct NodeCamera {
  uint node = 0;
  std::string name{};  ///< Never empty: the index in the file stands in.
  Camera camera{};
};

/// One glTF scene as checked, plain data: every index is in range and every number is finite, but for
/// an attenuation distance.
struct Model {
  std::vector<Node> nodes{};
  std::vector<Mesh> meshes{};
  std::vector<Material> materials{};
  std::vector<Image> images{};
  std::vector<Skin> skins{};
  std::vector<Animation> animations{};
  std::vector<NodeLight> lights{};
  std::vector<NodeCamera> cameras{};  ///< In the order of the file's camera list.
};

}  // namespace rushlight::scene
