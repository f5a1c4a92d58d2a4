#pragma once

#include <map>
#include <optional>

#include "base/math.hpp"

namespace rushlight::passes {

/// Packs squares whose sides are powers of two. They are runs along a Z-order curve, each aligned to its own length,
/// so that squares added largest first leave no gaps.
class AtlasPacker {
 public:
  explicit AtlasPacker(uint side = 0) : side_(side) {}

  [[nodiscard]] uint side() const { return side_; }

  /// The square's top left corner, if there is room.
  std::optional<uvec2> add(uint side);
  void remove(uvec2 corner);

 private:
  uint side_;
  std::map<uint, uint> runs_;  ///< Each one's length, by where it starts.
};

}  // namespace rushlight::passes
