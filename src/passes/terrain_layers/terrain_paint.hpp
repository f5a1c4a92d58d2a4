#pragma once

#include <deque>

#include "graph/graph.hpp"
#include "passes/terrain_layers/palette.hpp"

namespace rushlight::passes {

/// The latest pieces of decals that came or went.
struct PieceChanges {
  std::deque<PlacedPiece> latest;
  std::uint64_t count = 0;  ///< Of all there have been.
};

/// The pool of a view's virtual texture, ready to read. A default one is none.
struct Pages {
  Buffer<uint> table{};
  Image colours{};
  Image reliefs{};
  PageLevels levels{};
};

/// A scene's terrain layers and terrain decals, for the passes of one graph. A default one leaves the terrain grey.
struct TerrainPaint {
  Palette palette{};  ///< All but its buffers.
  Buffer<LayerData> layers{};
  Buffer<DecalPiece> pieces{};
  Buffer<StripBits> strips{};
  uint features = 0;  ///< The `paints_` bits, but for the first three.
  float least_roughness = 1;
  Pages pages{};  ///< With none, the layers and the decals are evaluated for each pixel.

  TickSpace space{};
  std::uint64_t revision = 0;  ///< It changes with all but what `changes` holds.
  const PieceChanges* changes = nullptr;

  explicit operator bool() const { return static_cast<bool>(layers); }

  /// Also specialises the pass.
  TerrainPaintData read_by(Pass& pass) const;
};

}  // namespace rushlight::passes
