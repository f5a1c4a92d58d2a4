#pragma once

#include "passes/material/material.hpp"

namespace rushlight::passes {

/// Spreads `skin_light` by the diffusion profile and adds it to `colour`. Where the G-buffer has skin, `skin_light`
/// holds the diffuse light over the base colour, and in alpha the share of it that `colour` lacks.
void scatter_under_skin(Graph& graph, const Frame& frame, const GBuffer& gbuffer, const PreExposure& pre_exposure,
                        const Image& skin_light, const Image& colour);

}  // namespace rushlight::passes
