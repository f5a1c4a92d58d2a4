#pragma once

#include <memory>
#include <optional>

#include "passes/frame.hpp"
#include "passes/geometry/geometry.hpp"
#include "passes/shadows/cache.hpp"
#include "passes/water/water.h"

namespace rushlight::passes {

/// What a view keeps of its shelter map from frame to frame.
struct ShelterStore {
  std::unique_ptr<gpu::Image> heights{};
  std::unique_ptr<gpu::Image> hollows{};
  std::optional<Viewpoint> drawn{};  ///< What they show.
  uint stale_frames = 0;             ///< Since something in them moved.
};

/// A default one leaves everything open to the sky.
struct Shelter {
  Image heights{};
  Image hollows{};
  ShelterData placing{};

  ShelterData read_by(Pass& pass) const;
};

/// Brings the map up to date: the scenery in front of the camera, drawn from straight above as a shadow map is.
Shelter draw_shelter(Graph& graph, const Frame& frame, const Instances& instances, const Casters& casters,
                     ShelterStore& store);

}  // namespace rushlight::passes
