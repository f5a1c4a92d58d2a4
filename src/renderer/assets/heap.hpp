#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "gpu/upload.hpp"
#include "graph/shared.h"

namespace rushlight::renderer {

/// Many arrays that never change, in a few buffers.
class Heap {
 public:
  /// An empty array is unbound.
  template <class Item>
  graph::Reader<Item> add(gpu::Upload& upload, const std::vector<Item>& items) {
    const auto bytes = std::as_bytes(std::span(items));
    if (bytes.empty()) return {};
    const gpu::BufferRange range = reserve(upload.device(), bytes.size());
    upload.write(range, bytes);
    return {range.address()};
  }

 private:
  static constexpr std::uint64_t alignment = 64;
  static constexpr std::uint64_t first_block_bytes = 64 << 10;
  static constexpr std::uint64_t usual_block_bytes = 16 << 20;

  gpu::BufferRange reserve(gpu::Device& device, std::uint64_t size) {
    if (blocks_.empty() || used_ + size > blocks_.back()->size()) {
      const std::uint64_t grown = blocks_.empty() ? first_block_bytes : 2 * blocks_.back()->size();
      blocks_.push_back(std::make_unique<gpu::Buffer>(device, std::max(size, std::min(grown, usual_block_bytes))));
      used_ = 0;
    }
    const gpu::BufferRange range{.buffer = blocks_.back().get(), .offset = used_, .size = size};
    used_ += round_up(size, alignment);
    return range;
  }

  std::vector<std::unique_ptr<gpu::Buffer>> blocks_;
  std::uint64_t used_ = 0;  ///< Bytes of the last block.
};

}  // namespace rushlight::renderer
