#include "gpu/upload.hpp"

#include <algorithm>

namespace rushlight::gpu {
namespace {

constexpr std::uint64_t staging_bytes = 16 << 20;
/// A copy to an image starts at a multiple of its pixel's or block's size.
constexpr std::uint64_t largest_pixel_bytes = 16;

}  // namespace

Upload::Upload(Device& device) : device_(device), commands_(device) {
  commands_.begin();
}

BufferRange Upload::stage(std::span<const std::byte> bytes) {
  if (staging_ && staged_bytes_ + bytes.size() > staging_->size()) {
    finish();
    commands_.begin();
  }
  if (!staging_ || bytes.size() > staging_->size()) {
    staging_ = std::make_unique<Buffer>(device_, std::max(staging_bytes, std::uint64_t{bytes.size()}), Memory::host);
  }
  const BufferRange range{.buffer = staging_.get(), .offset = staged_bytes_, .size = bytes.size()};
  std::ranges::copy(bytes, staging_->bytes() + range.offset);
  staged_bytes_ = round_up(range.offset + range.size, largest_pixel_bytes);
  return range;
}

void Upload::write(const BufferRange& target, std::span<const std::byte> bytes) {
  commands_.copy(stage(bytes), target);
}

std::unique_ptr<Buffer> Upload::buffer(std::span<const std::byte> bytes) {
  auto buffer = std::make_unique<Buffer>(device_, bytes.size());
  write(BufferRange::whole(*buffer), bytes);
  return buffer;
}

std::unique_ptr<Texture> Upload::texture(Format format, uvec2 size, std::span<const std::span<const std::byte>> mips,
                                         std::string_view swizzle) {
  const ImageShape shape{.format = format, .size = size, .mips = static_cast<uint>(mips.size())};
  auto texture = std::make_unique<Texture>(device_, shape, swizzle);
  fill(texture->image, mips);
  return texture;
}

std::unique_ptr<Texture> Upload::volume(Format format, uvec3 size, std::span<const std::span<const std::byte>> mips) {
  const ImageShape shape{.format = format, .size = size, .mips = static_cast<uint>(mips.size()), .depth = size.z};
  auto texture = std::make_unique<Texture>(device_, shape);
  fill(texture->image, mips);
  return texture;
}

void Upload::fill(Image& image, std::span<const std::span<const std::byte>> mips) {
  commands_.initialise(image);
  for (uint mip = 0; mip < mips.size(); ++mip) commands_.copy(stage(mips[mip]), image, mip);
}

void Upload::finish() {
  device_.wait(commands_.submit());
  staged_bytes_ = 0;
}

}  // namespace rushlight::gpu
