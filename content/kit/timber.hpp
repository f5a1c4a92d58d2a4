#pragma once

// Wood, with UVs in metres and V along the grain.

#include <vector>

#include "kit/mesh.hpp"
#include "kit/random.hpp"

namespace rushlight::kit {

/// A round stem through points of (x, y, z, radius), fluted and knotted by a share of its radius. Its ends are open.
Mesh stem(const std::vector<vec4>& path, uint sides, uint segments, float gnarl);

/// A crooked pole with splintered ends.
Mesh pole(vec3 from, vec3 to, float radius, Random& random);

/// A warped board with rotten ends. `section` is its width and thickness, and its broad side faces `face`.
Mesh plank(vec3 from, vec3 to, vec2 section, vec3 face, Random& random);

}  // namespace rushlight::kit
