#pragma once

#include "kit/mesh.hpp"
#include "kit/random.hpp"

namespace rushlight::kit {

/// A hooded, winged figure that leans on a sword. It faces +Z, and is 2.3 m tall to the top of its hood.
Mesh mourning_angel(Random& random);

}  // namespace rushlight::kit
