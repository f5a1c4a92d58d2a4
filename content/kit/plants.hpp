#pragma once

// Plants grow from the origin and are coloured by their vertices. Blades and leaves need a double-sided material.

#include "kit/mesh.hpp"
#include "kit/random.hpp"

namespace rushlight::kit {

/// `greenness` is the share of its blades that still live.
Mesh grass_tuft(float height, float greenness, Random& random);

/// A clump a metre across, with plumes and bulrushes.
Mesh reeds(float height, Random& random);

/// It lies in the XY plane and points down.
Mesh leaf(float length);

/// Climbs a wall in the XY plane, on its +Z side.
Mesh ivy(float height, Random& random);

}  // namespace rushlight::kit
