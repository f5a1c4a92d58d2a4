#include "graph/arena.hpp"

#include <algorithm>

namespace rushlight::graph {
namespace {

constexpr std::uint64_t usual_block_bytes = 1 << 20;
constexpr std::uint64_t counter_block_bytes = 1 << 16;
/// The most that any device asks of a uniform buffer's offset.
constexpr std::uint64_t alignment = 256;

}  // namespace

Arena::Piece Arena::add(std::span<const std::byte> bytes, std::size_t zeros_after) {
  return add_to(blocks_, usual_block_bytes, bytes, zeros_after);
}

Arena::Piece Arena::add_counter(std::span<const std::byte> bytes) {
  return add_to(counter_blocks_, counter_block_bytes, bytes, 0);
}

Arena::Piece Arena::add_to(std::vector<Block>& blocks, std::uint64_t block_bytes, std::span<const std::byte> bytes,
                           std::size_t zeros_after) {
  const std::uint64_t size = round_up<std::uint64_t>(bytes.size() + zeros_after, alignment);
  auto block = std::ranges::find_if(blocks, [&](const Block& each) { return each.used + size <= each.host->size(); });
  if (block == blocks.end()) {
    const std::uint64_t capacity = round_up(size, block_bytes);
    block = blocks.insert(block, {.host = std::make_unique<gpu::Buffer>(device_, capacity, gpu::Memory::host),
                                  .device = std::make_unique<gpu::Buffer>(device_, capacity)});
  }
  const std::uint64_t offset = block->used;
  block->used += size;
  std::fill_n(std::ranges::copy(bytes, block->host->bytes() + offset).out, zeros_after, std::byte{0});
  return {.host = {.buffer = block->host.get(), .offset = offset, .size = bytes.size()},
          .device = {.buffer = block->device.get(), .offset = offset, .size = bytes.size()}};
}

void Arena::copy_to_device(gpu::Commands& commands) const {
  for (const std::vector<Block>* blocks : {&blocks_, &counter_blocks_}) {
    for (const Block& block : *blocks) {
      commands.copy(gpu::BufferRange::whole(*block.host).part(0, block.used), gpu::BufferRange::whole(*block.device));
    }
  }
}

void Arena::copy_counters_to_host(gpu::Commands& commands) const {
  for (const Block& block : counter_blocks_) {
    commands.copy(gpu::BufferRange::whole(*block.device).part(0, block.used), gpu::BufferRange::whole(*block.host));
  }
}

void Arena::reset() {
  for (std::vector<Block>* blocks : {&blocks_, &counter_blocks_}) {
    std::erase_if(*blocks, [](const Block& block) { return block.used == 0; });
    for (Block& block : *blocks) block.used = 0;
  }
}

}  // namespace rushlight::graph
