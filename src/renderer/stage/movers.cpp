#include "renderer/stage/movers.hpp"

#include "base/fail.hpp"

namespace rushlight::renderer {
namespace {

using passes::Mover, passes::Segment;

constexpr std::size_t max_capsules = 1024;
/// In m/s. What goes faster has been teleported.
constexpr double fastest_mover = 60;

Segment along_way(const Mover& mover, double fraction) {
  return {.from = glm::mix(mover.before.from, mover.now.from, fraction),
          .to = glm::mix(mover.before.to, mover.now.to, fraction)};
}

}  // namespace

void Movers::set(ObjectId id, const Object& carrier, const std::vector<Capsule>& capsules) {
  const std::size_t replaced = carried_.contains(id) ? carried_.at(id).size() : 0;
  if (count_ - replaced + capsules.size() > max_capsules) fail("a scene holds at most {} capsules", max_capsules);
  std::vector<Carried> carried;
  for (const Capsule& capsule : capsules) {
    carried.push_back({.capsule = capsule});
    if (!capsule.joint.empty()) carried.back().node = carrier.node_named(capsule.joint);
  }
  remove(id);
  count_ += carried.size();
  if (!carried.empty()) carried_[id] = std::move(carried);
}

void Movers::remove(ObjectId id) {
  if (const auto taken = carried_.extract(id)) count_ -= taken.mapped().size();
}

std::vector<Mover> Movers::follow(const std::map<ObjectId, Object>& objects, double seconds) {
  std::vector<Mover> movers;
  for (auto& [id, all] : carried_) {
    const Stance& stance = objects.at(id).stance();
    const double scale = std::cbrt(std::abs(glm::determinant(stance.scene_from_model)));
    uint index = 0;
    for (auto& [capsule, node, last] : all) {
      const dmat4 scene_from_capsule = node ? stance.scene_from_node(*node) : stance.scene_from_model;
      const Segment now{.from = scene_from_capsule * dvec4(to_glm(capsule.from), 1),
                        .to = scene_from_capsule * dvec4(to_glm(capsule.to), 1)};
      const bool came_here = last && glm::distance(last->middle(), now.middle()) <= fastest_mover * seconds;
      movers.push_back({.object = id,
                        .index = index++,
                        .capsule = &capsule,
                        .before = came_here ? *last : now,
                        .now = now,
                        .radius = capsule.radius * scale});
      last = now;
    }
  }
  return movers;
}

void Movers::forget() {
  for (auto& [id, all] : carried_) {
    for (Carried& each : all) each.last.reset();
  }
}

std::vector<Mover> part_of_way(std::vector<Mover> movers, std::int64_t part, std::int64_t count) {
  const double share = 1 / static_cast<double>(count);
  for (Mover& mover : movers) {
    const Segment before = along_way(mover, share * static_cast<double>(part));
    mover.now = along_way(mover, share * static_cast<double>(part + 1));
    mover.before = before;
  }
  return movers;
}

}  // namespace rushlight::renderer
