#pragma once

#include <span>
#include <vector>

#include "passes/terrain_layers/pieces.hpp"

namespace rushlight::scene {
struct Land;
}

namespace rushlight::passes {

/// A terrain's places as whole numbers. A tick is 1/16 mm, or as much more as the terrain's size needs.
struct TickSpace {
  TickSpace() = default;
  explicit TickSpace(const scene::Land& land);

  /// Places far outside the terrain are brought nearer.
  [[nodiscard]] ivec2 ticks_at(dvec2 place) const;
  [[nodiscard]] bool overlaps(const PlacedPiece& piece) const;

  bool operator==(const TickSpace&) const = default;

  dvec3 corner{};
  dvec2 size{};
  double per_metre = 1;
};

/// The decals on a terrain, as `Palette` holds them.
struct PieceIndex {
  PieceIndex() = default;
  /// `placed` is lowest first.
  PieceIndex(const TickSpace& space, std::span<const PlacedPiece> placed);

  std::vector<DecalPiece> pieces;
  std::vector<StripBits> strips;
  ivec2 strips_start{};
  ivec2 strip_width{1};
};

}  // namespace rushlight::passes
