#include "import/gltf/accessors.hpp"
#include "import/gltf/stages.hpp"

namespace rushlight::import::gltf {

namespace {

scene::Skin read_skin(const Document& document, const Hierarchy& hierarchy, const Field& source) {
  const Field nodes = document["nodes"];
  scene::Skin skin;
  for (const Field& joint : source["joints"].items()) {
    skin.joints.push_back(hierarchy.model_indices[joint.index_into(nodes)]);
  }
  if (const Field matrices = source["inverseBindMatrices"]) {
    skin.joint_from_mesh = read_floats(document, matrices, {.type = "MAT4"}).as<mat4>();
    if (skin.joint_from_mesh.size() < skin.joints.size()) {
      matrices.fail("has {} matrices for {} joints", skin.joint_from_mesh.size(), skin.joints.size());
    }
  }
  skin.joint_from_mesh.resize(skin.joints.size(), mat4(1));
  return skin;
}

/// One more than the highest joint that the mesh names: 0 if it is not skinned.
uint joints_needed(const scene::Mesh& mesh) {
  uint count = 0;
  for (const scene::Primitive& primitive : mesh.primitives) {
    for (const scene::Influence& influence : primitive.influences) {
      count = std::max(count, influence.joint + 1);
    }
  }
  return count;
}

}  // namespace

void read_skins(const Document& document, const Hierarchy& hierarchy, scene::Model& model) {
  std::vector<uint> needed(model.meshes.size());
  std::ranges::transform(model.meshes, needed.begin(), joints_needed);

  const Field file_skins = document["skins"];
  Selection selected;
  for (uint index = 0; index < model.nodes.size(); ++index) {
    scene::Node& node = model.nodes[index];
    const Field& source = hierarchy.entries[index].source;
    if (!node.mesh || needed[*node.mesh] == 0 || !source["skin"]) continue;

    const Field skin = source["skin"].item_of(file_skins);
    if (skin["joints"].size() < needed[*node.mesh]) {
      source.fail("meshes[{}] names joint {}, but {} has {} joints", source["mesh"].whole(), needed[*node.mesh] - 1,
                  skin.place(), skin["joints"].size());
    }
    node.skin = selected.add(source["skin"].index_into(file_skins));
  }
  for (const uint index : selected.file_indices()) {
    model.skins.push_back(read_skin(document, hierarchy, file_skins.at(index)));
  }
}

}  // namespace rushlight::import::gltf
