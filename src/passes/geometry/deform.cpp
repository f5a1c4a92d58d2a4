#include "passes/geometry/deform.hpp"

#include "shaders.hpp"

namespace rushlight::passes {

void deform(Graph& graph, const Deformations& deformations, const Buffer<Instance>& instances) {
  std::vector<uvec2> groups;
  for (uint job = 0; job < deformations.jobs.size(); ++job) {
    const uint vertex_count = deformations.jobs[job].vertex_count;
    for (uint first = 0; first < vertex_count; first += deform_group_size) groups.emplace_back(job, first);
  }
  if (groups.empty()) return;

  const auto group_count = static_cast<uint>(groups.size());
  auto pass = graph.compute("deform", shaders::geometry_deform);
  pass.write(instances);
  pass.dispatch({groups_per_row, divide_up(group_count, groups_per_row), 1},
                Deform{.jobs = pass.read(graph.upload(deformations.jobs)),
                       .groups = pass.read(graph.upload(groups)),
                       .joints = pass.read(graph.upload(deformations.joints)),
                       .morphs = pass.read(graph.upload(deformations.morphs)),
                       .group_count = group_count});
}

}  // namespace rushlight::passes
