#pragma once

#include <optional>

#include "passes/sky/sky.hpp"

namespace rushlight::passes {

/// How the clouds differ from those that the last frame left in the history.
struct CloudChange {
  vec3 moved{};
  double share = 0;  ///< See `change_between`.
};

/// Paints the sky with its clouds. `change` is none if the last frame left no history. True if this one leaves one.
bool draw_clouds(Graph& graph, const Painting& painting, const Firmament& sky, std::optional<CloudChange> change);

}  // namespace rushlight::passes
