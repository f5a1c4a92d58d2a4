#pragma once

#include "renderer/assets/gpu_image.hpp"

namespace rushlight::renderer {

/// It tiles. Red is fine fractal noise, and green and blue are smoother. Each has a mean of a half.
const SharedImage& particle_noise();

}  // namespace rushlight::renderer
