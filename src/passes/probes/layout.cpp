#include "passes/probes/layout.hpp"

#include <algorithm>
#include <utility>

#include "scene/probe_grid.hpp"

namespace rushlight::passes {
namespace {

// Parts of a cell's shortest side. A reflection probe's cell is a whole room.
constexpr double volume_lift = 0.2;
constexpr double reflection_lift = 0.05;
constexpr double least_fade = 1e-3;

}  // namespace

ProbeLayout::ProbeLayout(const std::vector<ReflectionProbe>& reflection_probes,
                         const std::vector<IrradianceVolume>& volumes)
    : reflection_count_(static_cast<uint>(reflection_probes.size())) {
  for (const ReflectionProbe& probe : reflection_probes) {
    const Box box = scene::box_of(probe.box);
    add_grid({.box = box, .fade = probe.fade}, probe.capture_point ? to_glm(*probe.capture_point) : box.centre());
  }
  for (const IrradianceVolume& volume : volumes) {
    const Grid grid{.box = scene::box_of(volume.box), .fade = volume.fade, .counts = scene::probe_counts(volume)};
    add_grid(grid, grid.box.min + grid.cell_size() / 2.0);
  }
  std::ranges::stable_sort(grids_, {}, [&](const Grid& grid) {
    const dvec3 size = grid.box.half_extent();
    return std::pair(is_reflection_probe(grid), size.x * size.y * size.z);
  });
}

void ProbeLayout::add_grid(Grid grid, dvec3 first_position) {
  grid.first_probe = probe_count();
  grids_.push_back(grid);
  const dvec3 cell = grid.cell_size();
  const double diagonal = glm::length(cell);
  const uvec3 counts = grid.counts;
  for (uint i = 0; i < counts.x * counts.y * counts.z; ++i) {
    const uvec3 index(i % counts.x, i / counts.x % counts.y, i / (counts.x * counts.y));
    sites_.push_back({.position = first_position + dvec3(index) * cell,
                      .spacing = std::min({cell.x, cell.y, cell.z}),
                      .reach = diagonal + std::min(grid.fade, diagonal)});
  }
}

VolumeData ProbeLayout::volume_data(const Grid& grid, dvec3 origin) const {
  const ProbeSite& first = sites_[grid.first_probe];
  const double lift = first.spacing * (is_reflection_probe(grid) ? reflection_lift : volume_lift);
  // It takes in uneven walls and floors on the box's sides, but not their far sides, which are lifted further out.
  const double margin = lift / 2;
  return {.influence = {.centre = grid.box.centre() - origin,
                        .inverse_fade = static_cast<float>(1 / std::max(grid.fade, least_fade * first.spacing)),
                        .half_extent = grid.box.half_extent() + margin,
                        .lift = static_cast<float>(lift)},
          .first_position = first.position - origin,
          .first_probe = grid.first_probe,
          .cell_size = grid.cell_size(),
          .inverse_reach = static_cast<float>(1 / first.reach),
          .counts = grid.counts,
          .lights_hidden_places = is_reflection_probe(grid)};
}

ReflectionProbeData ProbeLayout::reflection_data(const Grid& grid, dvec3 origin) const {
  const VolumeData volume = volume_data(grid, origin);
  return {.influence = volume.influence,
          .position = volume.first_position,
          .probe = volume.first_probe,
          .inverse_reach = volume.inverse_reach};
}

}  // namespace rushlight::passes
