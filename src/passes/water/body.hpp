#pragma once

#include <memory>
#include <optional>

#include "passes/water/level.h"
#include "rushlight/water.hpp"
#include "scene/image.hpp"

namespace rushlight::passes {

/// A scene's water, as the host and the GPU each read it. Places are x and z in the scene.
struct WaterBody {
  Water water{};
  std::shared_ptr<const scene::Image> flows{};
  Texture flow_map{};

  /// None outside its rectangle.
  [[nodiscard]] std::optional<double> level_at(dvec2 place) const;
  [[nodiscard]] dvec2 flow_at(dvec2 place) const;
  [[nodiscard]] WaterLevel level_from(dvec3 origin) const;
  /// `scene`, with the water over it and as much round it as its lights and shadows may reach.
  [[nodiscard]] Box flooded(Box scene) const;
};

inline dvec2 xz_of(dvec3 point) {
  return {point.x, point.z};
}
inline dvec2 xz_of(Horizontal point) {
  return {point.x, point.z};
}

}  // namespace rushlight::passes
