#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "gpu/commands.hpp"

namespace rushlight::graph {

/// Holds all that the host gives one frame, parameters included, so that it reaches the GPU in one copy.
class Arena {
 public:
  /// The same bytes on both sides.
  struct Piece {
    gpu::BufferRange host;
    gpu::BufferRange device;

    template <class T>
    [[nodiscard]] const T& on_host() const {
      return *reinterpret_cast<const T*>(host.buffer->bytes() + host.offset);
    }
  };

  explicit Arena(gpu::Device& device) : device_(device) {}

  Piece add(std::span<const std::byte> bytes, std::size_t zeros_after = 0);
  void copy_to_device(gpu::Commands& commands) const;
  /// Call it once the frame has finished.
  void reset();

 private:
  struct Block {
    std::unique_ptr<gpu::Buffer> host;
    std::unique_ptr<gpu::Buffer> device;
    std::uint64_t used = 0;
  };

  gpu::Device& device_;
  std::vector<Block> blocks_;
};

}  // namespace rushlight::graph
