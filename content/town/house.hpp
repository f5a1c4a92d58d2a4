#pragma once

#include "kit/model.hpp"
#include "kit/random.hpp"

namespace rushlight::town {

struct HousePlan {
  int bays = 5;        ///< Across its front.
  int storeys = 2;     ///< Of timber, over a ground floor of stone.
  float pitch = 1.3F;  ///< The roof's rise for each metre.
  vec3 wash{1};        ///< The tint of its daub.
};

inline constexpr float bay_width = 1.15F;

struct House {
  kit::Model shell;
  std::vector<kit::Mesh> panes;  ///< To lay over the windows that are lit.
};

/// Half-timbered and jettied, with its gable to +Z and its doorstep at the origin.
House house(const HousePlan& plan, kit::Random& random);

/// Rows of shingles on a slope that faces up and towards +Z. Its eaves start at the origin and run along +X.
kit::Mesh shingled(float length, vec2 run_and_rise, float size, kit::Random& random);

}  // namespace rushlight::town
