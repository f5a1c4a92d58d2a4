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
  /// For what shaders count in. These pieces lie together, so that they come back in one copy.
  Piece add_counter(std::span<const std::byte> bytes);
  void copy_to_device(gpu::Commands& commands) const;
  void copy_counters_to_host(gpu::Commands& commands) const;
  /// Call it once the frame has finished.
  void reset();

 private:
  struct Block {
    std::unique_ptr<gpu::Buffer> host;
    std::unique_ptr<gpu::Buffer> device;
    std::uint64_t used = 0;
  };

  Piece add_to(std::vector<Block>& blocks, std::uint64_t block_bytes, std::span<const std::byte> bytes,
               std::size_t zeros_after);

  gpu::Device& device_;
  std::vector<Block> blocks_;
  std::vector<Block> counter_blocks_;
};

}  // namespace rushlight::graph
