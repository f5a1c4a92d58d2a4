#pragma once

#include "passes/material/material.hpp"

namespace rushlight::passes {

/// `strength` times `image` is to be added to the exposed picture.
struct Bloom {
  Image image{};
  float strength = 0;
};

/// `materials_vary` says that some material's bloom is not 1.
Bloom bloom(Graph& graph, const Frame& frame, const Image& colour, const GBuffer& gbuffer, bool materials_vary,
            const PreExposure& pre_exposure, const Buffer<float>& exposure);

}  // namespace rushlight::passes
