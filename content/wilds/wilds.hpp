#pragma once

// What grows and lies out of doors. Each stands on the origin, and reaches a little below it for uneven ground.

#include "kit/model.hpp"

namespace rushlight::wilds {

enum class Cover : std::uint8_t { snow, moss };

/// Dead trees: a broad one about 7 m tall, a slender one about 8 m, and one 4 m tall that wind has bent towards +X.
kit::Model oak(Cover cover);
kit::Model alder(Cover cover);
kit::Model thorn();
/// A snapped trunk on its roots, with the rest lying beside it.
kit::Model stump(Cover cover);
/// Bare twigs, a metre tall.
kit::Model shrub();

/// 7 m tall.
kit::Model snowy_spruce();
/// Conifers up to 24 m tall over 36 m of ground, for the distance.
kit::Model grove();

kit::Model reeds();
kit::Model grass(float greenness);

/// About 2 m across.
kit::Model boulder(Cover cover);
/// A buttress of rock 7 m across, with its top near the origin, that falls 12 m.
kit::Model crag();

}  // namespace rushlight::wilds
