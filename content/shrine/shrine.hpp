#pragma once

// A roofless chapel at night. The origin is the middle of its apse; the nave runs from there along +Z.

#include "kit/model.hpp"
#include "shrine/fire.hpp"

namespace rushlight::shrine {

inline constexpr float half_width = 5;  ///< From the nave's middle to its pillars, and the radius of the apse.
inline constexpr float bay_length = 3.3F;

inline constexpr int step_count = 4;
inline constexpr float step_rise = 0.17F;
inline constexpr float step_tread = 0.4F;
inline constexpr float dais_radius = 3.7F;  ///< Of its lowest step.
inline constexpr float dais_height = step_count * step_rise;

/// What the scene is made of, by material.
struct Site {
  kit::Mesh masonry{};
  kit::Mesh paving{};
  kit::Mesh statuary{};
  kit::Mesh earth{};
  kit::Mesh wood{};
  kit::Mesh foliage{};
  kit::Mesh cloth{};
  Fires fires{};
};

/// The apse, the arcades and what has fallen from them.
void build_ruin(Site& site);

/// The steps, the altar, the statue, and their candles and braziers.
void build_sanctuary(Site& site);

/// The floor, and the graveyard that is growing over it.
void build_grounds(Site& site);

kit::Model model();

}  // namespace rushlight::shrine
