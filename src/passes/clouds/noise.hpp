#pragma once

#include "gpu/upload.hpp"

namespace rushlight::passes {

/// The clouds' built-in images, generated on the device.
struct CloudNoise {
  explicit CloudNoise(gpu::Device& device);

  gpu::Texture shape;
  gpu::Texture detail;
  gpu::Texture weather;
};

}  // namespace rushlight::passes
