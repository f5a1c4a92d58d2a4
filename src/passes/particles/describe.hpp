#pragma once

// An emitter's look, as the shaders take it.

#include <vector>

#include "passes/camera/viewpoint.hpp"
#include "passes/particles/source.hpp"
#include "passes/particles/sprites.h"

namespace rushlight::passes {

/// The `sprites_` bits that it needs.
uint sprite_features_of(const ParticleSource& source);

/// Both append to `curves`. The first result lacks its ring and its places among the layer's threads and sprites.
DrawnEmitter drawn_emitter(const ParticleSource& source, const Viewpoint& viewpoint, std::vector<vec4>& curves);
SpriteLook sprite_look(const ParticleSource& source, std::vector<vec4>& curves);

}  // namespace rushlight::passes
