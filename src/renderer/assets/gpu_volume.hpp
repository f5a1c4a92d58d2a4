#pragma once

#include <memory>

#include "gpu/upload.hpp"
#include "scene/image.hpp"

namespace rushlight::renderer {

/// An uncompressed image of square slices, one under another, as a volume on one device.
struct GpuVolume {
  GpuVolume(gpu::Device& device, const scene::Image& slices) {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(slices.rgba));
    const uint side = slices.size.x;
    gpu::Upload upload(device);
    texture = upload.volume(gpu::Format::rgba8, {side, side, slices.size.y / side}, {&bytes, 1});
    upload.finish();
  }

  std::unique_ptr<gpu::Texture> texture;
};

}  // namespace rushlight::renderer
