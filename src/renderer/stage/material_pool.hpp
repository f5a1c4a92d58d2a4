#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "gpu/resources.hpp"
#include "passes/geometry/geometry.h"

namespace rushlight::renderer {

/// Places on the device for materials that single objects own. They never move, because instances point to them.
class MaterialPool {
 public:
  gpu::BufferRange take(gpu::Device& device) {
    if (free_.empty()) grow(device);
    const gpu::BufferRange place = free_.back();
    free_.pop_back();
    return place;
  }

  void give_back(const gpu::BufferRange& place) { free_.push_back(place); }

 private:
  void grow(gpu::Device& device) {
    constexpr std::uint64_t bytes = sizeof(passes::MaterialData);
    const std::uint64_t count = std::uint64_t{64} << std::min<std::size_t>(blocks_.size(), 8);
    blocks_.push_back(std::make_unique<gpu::Buffer>(device, count * bytes));
    // They are taken in rising order, so that neighbours' writes join into one copy.
    for (std::uint64_t i = count; i-- > 0;) free_.push_back({blocks_.back().get(), i * bytes, bytes});
  }

  std::vector<std::unique_ptr<gpu::Buffer>> blocks_;
  std::vector<gpu::BufferRange> free_;
};

}  // namespace rushlight::renderer
