#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/math.hpp"

namespace rushlight::graph {

enum class Access : std::uint8_t {
  read,
  write,  ///< May also read, and may leave parts as they were.
  merge,  ///< Writes in a way whose order does not matter, such as by atomics. Merging passes run together.
};

struct Use {
  uint resource = 0;
  Access access = Access::read;
};

struct ResourceTraits {
  bool outlives_frame = false;
  std::optional<uint> pool{};  ///< Resources of one pool share memory when their lives do not overlap.
};

struct Plan {
  /// Passes by index. Those in one level need no barrier between them. A pass whose work nobody reads is in none.
  std::vector<std::vector<uint>> levels;
  /// For each resource: which member of its pool holds it. None if it has no pool or is never used.
  std::vector<std::optional<uint>> pool_member;
};

/// `passes` holds each pass's uses, in the order of declaration. Every pass runs as early as it can.
Plan make_plan(std::span<const std::vector<Use>> passes, std::span<const ResourceTraits> resources);

}  // namespace rushlight::graph
