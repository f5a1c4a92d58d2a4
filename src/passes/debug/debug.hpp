#pragma once

#include "passes/ssao/ssao.hpp"

namespace rushlight::passes {

/// The exact values of the buffer that `view.mode` names, in full floats. `light` is emission or diffuse light.
Image read_buffer(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                  const GBuffer& gbuffer, const Occlusion& occlusion, const Image& light);

/// Those values as an 8-bit picture.
Image show_buffer(Graph& graph, const Frame& frame, const Image& values);

}  // namespace rushlight::passes
