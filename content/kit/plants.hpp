#pragma once

// Plants grow from the origin and are coloured by their vertices. Blades and leaves need a double-sided material.

#include "kit/mesh.hpp"
#include "kit/random.hpp"

namespace rushlight::kit {

Mesh grass_tuft(float height, Random& random);

/// It lies in the XY plane and points down.
Mesh leaf(float length);

/// Climbs a wall in the XY plane, on its +Z side.
Mesh ivy(float height, Random& random);

Mesh dead_tree(float height, Random& random);

}  // namespace rushlight::kit
