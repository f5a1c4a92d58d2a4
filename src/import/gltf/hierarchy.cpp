#include "import/gltf/hierarchy.hpp"

#include <limits>

namespace rushlight::import::gltf {

namespace {

constexpr uint unreached = std::numeric_limits<uint>::max();

/// By index in the file.
struct Links {
  std::vector<std::optional<uint>> parents{};
  std::vector<std::vector<uint>> children{};
};

Links read_links(const Field& nodes) {
  Links links;
  links.parents.resize(nodes.size());
  links.children.resize(nodes.size());
  for (uint node = 0; node < nodes.size(); ++node) {
    for (const Field& reference : nodes.at(node)["children"].items()) {
      const uint child = reference.index_into(nodes);
      std::optional<uint>& parent = links.parents[child];
      if (parent == node) continue;
      if (parent) reference.fail("nodes[{}] is a child of nodes[{}] already: a cycle, or two parents", child, *parent);
      parent = node;
      links.children[node].push_back(child);
    }
  }
  return links;
}

/// Which nodes the default scene lists: else the first scene, else all.
std::vector<bool> listed_nodes(const Field& root) {
  const Field scenes = root["scenes"];
  const Field nodes = root["nodes"];
  std::vector<bool> listed(nodes.size(), scenes.size() == 0);
  if (scenes.size() == 0) return listed;
  const Field scene = root["scene"] ? root["scene"].item_of(scenes) : scenes.at(0);
  for (const Field& reference : scene["nodes"].items()) {
    listed[reference.index_into(nodes)] = true;
  }
  return listed;
}

/// `start` descends from no root, so its ancestors lead into a cycle.
[[noreturn]] void fail_on_cycle(const Field& nodes, const Links& links, uint start) {
  std::vector<bool> visited(nodes.size());
  uint node = start;
  for (; !visited[node]; node = *links.parents[node]) {
    visited[node] = true;
  }
  nodes.at(node).fail("is its own ancestor: the nodes form a cycle");
}

}  // namespace

Hierarchy read_hierarchy(const Field& root) {
  const Field nodes = root["nodes"];
  const Links links = read_links(nodes);
  const std::vector<bool> listed = listed_nodes(root);

  std::vector<uint> pending;
  for (uint node = nodes.size(); node-- > 0;) {
    if (!links.parents[node]) pending.push_back(node);
  }

  Hierarchy hierarchy;
  hierarchy.model_indices.resize(nodes.size(), unreached);
  while (!pending.empty()) {
    const uint node = pending.back();
    pending.pop_back();
    pending.insert(pending.end(), links.children[node].rbegin(), links.children[node].rend());

    const auto parent = links.parents[node].transform([&](uint index) { return hierarchy.model_indices[index]; });
    const bool in_scene = listed[node] || (parent && hierarchy.entries[*parent].in_scene);
    hierarchy.model_indices[node] = static_cast<uint>(hierarchy.entries.size());
    hierarchy.entries.push_back({.source = nodes.at(node), .parent = parent, .in_scene = in_scene});
  }

  for (uint node = 0; node < nodes.size(); ++node) {
    if (hierarchy.model_indices[node] == unreached) fail_on_cycle(nodes, links, node);
  }
  return hierarchy;
}

}  // namespace rushlight::import::gltf
