#pragma once

#include <span>
#include <vector>

#include "gpu/device.hpp"
#include "gpu/resources.hpp"
#include "gpu/shader.hpp"

namespace rushlight::gpu {

/// It comes after all earlier work, and before all later work.
VkImageMemoryBarrier2 layout_change(VkImage image, VkImageLayout from, VkImageLayout to);

/// A command buffer that can be recorded again once its last submission has finished.
class Commands {
 public:
  explicit Commands(Device& device);
  Commands(const Commands&) = delete;
  Commands& operator=(const Commands&) = delete;
  ~Commands();

  [[nodiscard]] VkCommandBuffer handle() const { return commands_; }

  /// What follows waits for all earlier submissions.
  void begin(uint timestamp_count = 0);
  /// Once the ticket has been waited for, the host sees what was written.
  Ticket submit(const Handshake& handshake = {});

  /// Everything after waits for everything before, and sees its writes. The images in `fresh` take over their memory
  /// there, with any contents.
  void barrier(std::span<Image* const> fresh = {});
  /// The same between dispatches alone, at under half the cost. Those after it must not be indirect.
  void barrier_between_dispatches(std::span<Image* const> fresh);
  /// Call it before an image's first use. Later calls cost nothing.
  void initialise(Image& image);
  /// The same, but at first each channel then holds `word`. Not for a compressed image.
  void initialise(Image& image, uint word);

  void fill(const BufferRange& range, uint word);
  void copy(const BufferRange& from, const BufferRange& to);
  /// Rows have no padding.
  void copy(const BufferRange& from, const Image& to, uint mip);
  void copy_rows(const BufferRange& from, const Image& to, uint mip, uint first_row, uint row_count);
  void copy(const Image& from, const BufferRange& to);

  void use(const Program& program, const BufferRange& parameters);
  void dispatch(uvec3 groups);
  /// `arguments` starts with a `VkDispatchIndirectCommand`.
  void dispatch(const BufferRange& arguments);
  /// `arguments` starts with a `VkDrawIndirectCommand`.
  void draw(uvec2 viewport_size, const BufferRange& arguments);

  /// Notes the time at which everything before it has finished.
  void timestamp();
  /// Milliseconds from the first timestamp to each one, once the submission has finished.
  [[nodiscard]] std::vector<double> read_timestamps() const;

 private:
  static std::vector<VkImageMemoryBarrier2> first_layouts(std::span<Image* const> fresh);
  void reserve_timestamps(uint count);

  Device& device_;
  PFN_vkCmdPushDescriptorSetKHR push_descriptors_;
  VkCommandPool pool_ = VK_NULL_HANDLE;
  VkCommandBuffer commands_ = VK_NULL_HANDLE;
  VkQueryPool timestamps_ = VK_NULL_HANDLE;
  uint timestamp_capacity_ = 0;
  uint timestamps_written_ = 0;
};

}  // namespace rushlight::gpu
