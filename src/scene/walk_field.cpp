#include "scene/walk_field.hpp"

#include <algorithm>

namespace rushlight::scene {

WalkField::WalkField(const CellGrid& grid, const std::vector<float>& distances, const std::vector<float>& floors)
    : grid_(grid),
      has_floor_(!floors.empty()),
      tiles_across_(divide_up(grid.size.x, tile_side)),
      tiles_(tile_of(grid.size - 1) + 1),
      bounds_{.min = grid.corner, .max = grid.corner + dvec3(grid.size.x, 0, grid.size.y) * grid.cell} {
  for (ivec2 at(0); at.y < grid.size.y; ++at.y) {
    for (at.x = 0; at.x < grid.size.x; ++at.x) {
      const std::size_t index = grid.index_of(at);
      tiles_[tile_of(at)][within_tile(at)] = {.distance = distances[index], .floor = has_floor_ ? floors[index] : 0};
    }
  }
  if (!has_floor_) return;
  const auto [lowest, highest] = std::ranges::minmax(floors);
  bounds_.min.y += lowest;
  bounds_.max.y += highest;
}

double WalkField::blend(float Sample::* member, dvec2 place) const {
  const dvec2 between = glm::clamp(grid_.in_cells(place) - 0.5, dvec2(0), dvec2(grid_.size - 1));
  const ivec2 first(between);
  const ivec2 second = glm::min(first + 1, grid_.size - 1);
  const dvec2 share = between - dvec2(first);
  const auto along = [&](int row) {
    return glm::mix<double>(sample({first.x, row}).*member, sample({second.x, row}).*member, share.x);
  };
  return glm::mix(along(first.y), along(second.y), share.y);
}

double WalkField::distance_at(dvec2 place) const {
  return grid_.covers(place) ? blend(&Sample::distance, place) : open_ground;
}

std::optional<double> WalkField::floor_at(dvec2 place) const {
  if (!has_floor_ || !grid_.covers(place)) return {};
  return grid_.corner.y + blend(&Sample::floor, place);
}

}  // namespace rushlight::scene
