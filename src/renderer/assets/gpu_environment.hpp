#pragma once

#include <memory>
#include <vector>

#include "gpu/upload.hpp"
#include "passes/lighting/lighting.h"
#include "rushlight/picture.hpp"

namespace rushlight::renderer {

/// A panorama and the light baked from it, on one device. Its values must be finite and not negative.
struct GpuEnvironment {
  GpuEnvironment(gpu::Device& device, const LinearPicture& panorama);

  passes::EnvironmentData data{};
  std::vector<std::unique_ptr<gpu::Texture>> textures;
};

}  // namespace rushlight::renderer
