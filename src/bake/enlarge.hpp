#pragma once

#include "scene/material.hpp"

namespace rushlight::bake {

/// The first level of an 8-bit RGBA image as `sampler` shows it at `size`, which is no smaller on either side.
scene::Image enlarged(const scene::Image& image, uvec2 size, const scene::Sampler& sampler);

}  // namespace rushlight::bake
