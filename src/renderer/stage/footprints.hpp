#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "passes/simulation/step.hpp"
#include "renderer/stage/decal_set.hpp"
#include "scene/land.hpp"

namespace rushlight::renderer {

/// Beyond this many, the oldest make way.
inline constexpr std::size_t max_footprints = 1024;

/// Watches the capsules that ask for footprints, and keeps the decals that they leave.
class Footprints {
 public:
  void step(Context& context, const passes::Step& step, const scene::Land& land);

  [[nodiscard]] bool empty() const { return prints_.empty(); }
  /// As they have faded by the last step, the oldest first.
  [[nodiscard]] std::vector<passes::PlacedDecal> decals() const;

 private:
  struct Foot {
    dvec3 middle{};
    double clearance = 0;       ///< Of its lowest point over the untrodden ground.
    double peak_clearance = 0;  ///< Since its last print.
    dvec2 lifted_at{};
    bool was_falling = false;
    bool has_printed = false;
  };

  struct Print {
    DecalSet::Entry entry;
    double made_at = 0;
    double lifetime = 0;
  };

  Foot watch(Context& context, const passes::Mover& mover, const scene::Land& land);

  std::map<std::pair<ObjectId, uint>, Foot> feet_;
  std::deque<Print> prints_;
  double time_ = 0;
};

}  // namespace rushlight::renderer
