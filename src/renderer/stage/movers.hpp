#pragma once

#include <map>
#include <optional>
#include <vector>

#include "passes/simulation/step.hpp"
#include "renderer/stage/object.hpp"

namespace rushlight::renderer {

/// The capsules that objects carry, and where the simulation last saw them.
class Movers {
 public:
  /// Throws `Error` for an unknown joint, or too many capsules.
  void set(ObjectId id, const Object& carrier, const std::vector<Capsule>& capsules);
  void remove(ObjectId id);
  [[nodiscard]] bool empty() const { return count_ == 0; }

  /// Where they are now, and where they were at the last call, `seconds` ago.
  std::vector<passes::Mover> follow(const std::map<ObjectId, Object>& objects, double seconds);
  void forget();

 private:
  struct Carried {
    Capsule capsule;
    std::optional<uint> node{};
    std::optional<passes::Segment> last{};
  };

  std::map<ObjectId, std::vector<Carried>> carried_;
  std::size_t count_ = 0;
};

/// One of the `count` equal parts of each mover's way.
std::vector<passes::Mover> part_of_way(std::vector<passes::Mover> movers, std::int64_t part, std::int64_t count);

}  // namespace rushlight::renderer
