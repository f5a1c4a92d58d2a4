#pragma once

// Gothic building, stone by stone. Walls and arches stand in the XY plane, centred on the origin.

#include <functional>
#include <optional>

#include "kit/stone.hpp"

namespace rushlight::kit {

/// An opening with upright sides and a pointed head of two arcs.
struct Arch {
  float span = 2;
  float sill = 0;           ///< The height of its bottom.
  float spring = 3;         ///< The height at which the arcs begin.
  float sharpness = 0.95F;  ///< The arcs' radius in spans. 0.5 is a round arch.

  [[nodiscard]] float radius() const { return span * sharpness; }
  /// The right arc, `margin` outside the opening, from its spring at 0 to the apex at 1.
  [[nodiscard]] vec2 point(float t, float margin = 0) const;
  /// Of the opening grown by `margin`, and 0 above it.
  [[nodiscard]] float half_width(float height, float margin) const;
};

struct Wall {
  float length = 3;
  float thickness = 0.5F;
  float base = 0;
  std::function<float(float x)> top{};  ///< The height up to which it still stands.
  std::optional<Arch> opening{};
  Faces faces = Faces::both;
};

/// Coursed blocks, with the opening's sill, jambs and arch as far up as the wall stands.
Mesh wall(const Wall& plan, Random& random);

/// The right arc of an arch, as far as `standing` (0 to 1) of the way to its apex.
Mesh half_arch(const Arch& arch, float depth, float standing, Random& random);

/// Two lights under a quatrefoil, to fill a window.
Mesh tracery(const Arch& window, Random& random);

/// One drum of a clustered pillar, standing on the origin.
Mesh pillar_drum(float radius, float height, Random& random);

/// A cluster of shafts on a moulded base, which ends in a capital unless it is `broken`.
Mesh pillar(float radius, float height, bool broken, Random& random);

/// Fallen blocks and their fragments, heaped about the origin.
Mesh rubble(float radius, int blocks, Random& random);

/// A leaning headstone or cross that faces +Z.
Mesh gravestone(Random& random);

}  // namespace rushlight::kit
