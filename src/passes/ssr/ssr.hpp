#pragma once

#include "passes/material/material.hpp"

namespace rushlight::passes {

/// An image for lighting to fill with the reflections that it used. It is none if nothing is to be traced, which is so
/// when even the scene's smoothest material, with `least_roughness`, is too rough.
Image reflection_fallback(Graph& graph, const Frame& frame, const GBuffer& gbuffer, float least_roughness);

/// The roughness from which not even a metal is traced.
float untraced_roughness(const Settings& settings);

/// Traces reflections through the lit `colour`, and puts them into it in place of those in `fallback`.
void reflect_screen(Graph& graph, const Frame& frame, const GBuffer& gbuffer, const PreExposure& pre_exposure,
                    Texture brdf_table, const Image& fallback, const Image& colour);

}  // namespace rushlight::passes
