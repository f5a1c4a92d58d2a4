#pragma once

#include <memory>

#include "passes/frame.hpp"
#include "passes/geometry/geometry.hpp"
#include "passes/particles/step.h"

namespace rushlight::passes {

/// The scenery round the simulation's focus, drawn from straight above as a shadow map is. A default one is empty.
class ObstacleMap {
 public:
  /// The middle of the window, at the height of its ceiling. It moves seldom, and in whole texels.
  static dvec3 window_for(dvec3 focus);

  /// `instances` are measured from `window`.
  void draw(Graph& graph, const Settings& settings, const Instances& instances, dvec3 window, const Box& scene);
  /// For positions that are measured from `origin`.
  ObstacleData read_by(Graph& graph, Pass& pass, dvec3 origin) const;

 private:
  std::unique_ptr<gpu::Image> heights_;
  dvec3 corner_{};
  dvec2 spans_{};
};

}  // namespace rushlight::passes
