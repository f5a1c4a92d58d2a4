#pragma once

// Age, painted into the colours of vertices.

#include "kit/mesh.hpp"

namespace rushlight::kit {

/// Settles dirt where the mesh shelters itself within `reach` metres. The deepest hollows are multiplied by `dirt`.
Mesh dirtied(Mesh mesh, float reach, vec3 dirt = {0.16F, 0.13F, 0.1F});

/// Adds water stains, and damp and moss that rise from the ground at Y = 0. They run across many stones, so that no
/// texture is seen to repeat.
Mesh stained(Mesh mesh, float seed, float mossiness = 1);

}  // namespace rushlight::kit
