#include "renderer/stage/restless.hpp"

#include <algorithm>
#include <span>

namespace rushlight::renderer {
namespace {

/// Of halving, so there are at most 64 thickets.
constexpr int most_splits = 6;

/// It leaves room for a plant to lean.
passes::Sphere sphere_round(const Box& box) {
  return {.centre = box.centre(), .radius = box.radius() + box.half_extent().y};
}

void gather(std::span<Box> boxes, int splits, std::vector<passes::Sphere>& thickets) {
  if (boxes.empty()) return;
  Box all;
  for (const Box& box : boxes) all.include(box);
  if (splits == 0 || boxes.size() == 1) {
    thickets.push_back(sphere_round(all));
    return;
  }
  const int axis = all.half_extent().x > all.half_extent().z ? 0 : 2;
  const auto upper =
      std::ranges::partition(boxes, [&](const Box& box) { return box.centre()[axis] < all.centre()[axis]; });
  gather(boxes.first(boxes.size() - upper.size()), splits - 1, thickets);
  gather(boxes.last(upper.size()), splits - 1, thickets);
}

}  // namespace

void Restless::set(ObjectId id, const Box& bounds, bool travels) {
  remove(id);
  if (bounds.empty()) return;
  (travels ? travellers_ : rooted_)[id] = bounds;
  if (!travels) thickets_.reset();
}

void Restless::remove(ObjectId id) {
  travellers_.erase(id);
  if (rooted_.erase(id) > 0) thickets_.reset();
}

std::vector<passes::Sphere> Restless::spheres() {
  if (!thickets_) {
    std::vector<Box> boxes;
    boxes.reserve(rooted_.size());
    for (const auto& [id, box] : rooted_) boxes.push_back(box);
    gather(boxes, most_splits, thickets_.emplace());
  }
  std::vector<passes::Sphere> all = *thickets_;
  for (const auto& [id, box] : travellers_) all.push_back(sphere_round(box));
  return all;
}

}  // namespace rushlight::renderer
