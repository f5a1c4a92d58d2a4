#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "graph/packing.hpp"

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
  Room room{};  ///< What it needs of the frame's scratch memory. No bytes, if it has memory of its own.
  std::optional<uint> lender{};  ///< A resource that it may use in place of that, until the lender's own first use.
};

struct Level {
  std::vector<uint> passes;  ///< They need no barrier between them.
  std::vector<uint> births;  ///< The resources in scratch memory that no earlier level uses.
};

/// A resource that uses its lender.
struct Guest {
  uint resource = 0;
  uint lender = 0;
};

struct Plan {
  std::vector<Level> levels;  ///< A pass whose work nobody reads is in none.
  /// For each resource. None if it has memory of its own, uses its lender, or is never used.
  std::vector<std::optional<Place>> places;
  std::vector<Guest> guests;
  std::vector<std::uint64_t> block_bytes;
};

/// `passes` holds each pass's uses, in the order of declaration. Every pass runs as early as it can.
Plan make_plan(std::span<const std::vector<Use>> passes, std::span<const ResourceTraits> resources);

}  // namespace rushlight::graph
