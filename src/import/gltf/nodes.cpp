#include "import/gltf/stages.hpp"
#include "import/gltf/transforms.hpp"

namespace rushlight::import::gltf {

std::vector<scene::Node> read_nodes(const Hierarchy& hierarchy) {
  std::vector<scene::Node> nodes;
  std::vector<dmat4> model_from_node;
  for (const Hierarchy::Entry& entry : hierarchy.entries) {
    scene::Node& node = nodes.emplace_back();
    node.name = entry.source["name"].text_or("");
    node.parent = entry.parent;
    read_transform(entry.source, node);

    const dmat4 model_from_parent = node.parent ? model_from_node[*node.parent] : dmat4(1);
    model_from_node.push_back(model_from_parent * parent_from_node(node));
    if (!fits_in_floats(model_from_node.back())) {
      entry.source.fail("its transform, with those of its ancestors, is too large for 32-bit floats");
    }
  }
  return nodes;
}

}  // namespace rushlight::import::gltf
