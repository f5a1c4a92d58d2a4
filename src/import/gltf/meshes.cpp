#include "base/parallel.hpp"
#include "import/gltf/primitives.hpp"
#include "import/gltf/stages.hpp"
#include "import/gltf/transforms.hpp"

namespace rushlight::import::gltf {

namespace {

/// One for each that is selected, without the primitives that draw nothing.
std::vector<scene::Mesh> decode_meshes(const Document& document, const Selection& selected, Selection& materials) {
  struct Job {
    uint mesh = 0;
    Field source;
    scene::Primitive primitive{};
  };
  std::vector<scene::Mesh> meshes(selected.file_indices().size());
  std::vector<Job> jobs;
  for (uint mesh = 0; mesh < meshes.size(); ++mesh) {
    for (const Field& source : document["meshes"].at(selected.file_indices()[mesh])["primitives"].items()) {
      jobs.push_back({.mesh = mesh, .source = source});
    }
  }
  parallel_for(jobs.size(), [&](std::size_t i) { jobs[i].primitive = read_primitive(document, jobs[i].source); });

  const Field file_materials = document["materials"];
  for (Job& job : jobs) {
    if (job.primitive.indices.empty()) continue;
    const Field material = job.source["material"];
    job.primitive.material = materials.add(material ? material.index_into(file_materials) : file_materials.size());
    meshes[job.mesh].primitives.push_back(std::move(job.primitive));
  }
  return meshes;
}

/// A list of the wrong length is tolerated.
void overwrite_weights(const Field& given, std::vector<float>& weights) {
  for (uint target = 0; target < given.size() && target < weights.size(); ++target) {
    weights[target] = static_cast<float>(given.at(target).number());
  }
}

std::vector<float> read_morph_weights(const Field& mesh) {
  uint target_count = 0;
  for (const Field& primitive : mesh["primitives"].items()) {
    target_count = std::max(target_count, primitive["targets"].size());
  }
  std::vector<float> weights(target_count);
  overwrite_weights(mesh["weights"], weights);
  return weights;
}

}  // namespace

Selection read_meshes(const Document& document, const Hierarchy& hierarchy, scene::Model& model) {
  const Field file_meshes = document["meshes"];
  Selection selected;
  for (uint index = 0; index < model.nodes.size(); ++index) {
    const Hierarchy::Entry& entry = hierarchy.entries[index];
    if (!entry.in_scene || !entry.source["mesh"]) continue;
    scene::Node& node = model.nodes[index];
    if (const Field instancing = entry.source.extension("EXT_mesh_gpu_instancing")) {
      node.instances = read_instances(document, instancing["attributes"]);
      if (node.instances.empty()) continue;
    }
    node.mesh = selected.add(entry.source["mesh"].index_into(file_meshes));
  }

  Selection materials;
  std::vector<scene::Mesh> meshes = decode_meshes(document, selected, materials);
  std::vector<std::optional<uint>> kept_as(meshes.size());
  std::vector<std::vector<float>> default_weights;
  for (uint mesh = 0; mesh < meshes.size(); ++mesh) {
    if (meshes[mesh].primitives.empty()) continue;
    const Field source = file_meshes.at(selected.file_indices()[mesh]);
    kept_as[mesh] = static_cast<uint>(model.meshes.size());
    model.meshes.push_back(std::move(meshes[mesh]));
    default_weights.push_back(read_morph_weights(source));
  }

  for (uint index = 0; index < model.nodes.size(); ++index) {
    scene::Node& node = model.nodes[index];
    if (node.mesh) node.mesh = kept_as[*node.mesh];
    if (!node.mesh) continue;
    node.morph_weights = default_weights[*node.mesh];
    overwrite_weights(hierarchy.entries[index].source["weights"], node.morph_weights);
  }
  return materials;
}

}  // namespace rushlight::import::gltf
