#pragma once

#include "base/math.hpp"
#include "rushlight/probes.hpp"

namespace rushlight::scene {

inline Box box_of(const Bounds& bounds) {
  return {.min = to_glm(bounds.min), .max = to_glm(bounds.max)};
}

/// Along each axis. They are whole numbers, but an unchecked volume's may be too large for an integer.
inline dvec3 probe_counts(const IrradianceVolume& volume) {
  // A side that is a whole number of cells but for rounding gets no extra one.
  constexpr double rounding = 1e-6;
  return glm::max(glm::ceil(2.0 * box_of(volume.box).half_extent() / volume.spacing - rounding), 1.0);
}

}  // namespace rushlight::scene
