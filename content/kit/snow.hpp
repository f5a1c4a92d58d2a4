#pragma once

#include "kit/model.hpp"

namespace rushlight::kit {

/// The snow that settles on what faces the sky: about `depth` thick on broad tops, and thinner on ledges.
Mesh snow_on(const Mesh& mesh, float depth, std::size_t triangles);

/// The model with that snow over all its parts.
Model snowed(Model model, float depth, std::size_t triangles);

}  // namespace rushlight::kit
