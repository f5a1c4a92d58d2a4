#pragma once

#include <memory>

#include "gpu/upload.hpp"
#include "graph/shared.h"
#include "scene/height_field.hpp"

namespace rushlight::renderer {

/// A height map on one device.
struct GpuHeights {
  GpuHeights(gpu::Device& device, const scene::HeightField& field);

  std::unique_ptr<gpu::Texture> values;
  std::unique_ptr<gpu::Texture> slopes;
  double slope_unit = 1;  ///< See `bake::SlopeMips`.
};

}  // namespace rushlight::renderer
