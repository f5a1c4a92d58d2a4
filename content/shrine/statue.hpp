#pragma once

#include "kit/mesh.hpp"
#include "kit/random.hpp"

namespace rushlight::shrine {

/// A hooded, winged figure that leans on a sword. It faces +Z, and is 2.3 m tall to the top of its hood.
kit::Mesh mourning_angel(kit::Random& random);

}  // namespace rushlight::shrine
