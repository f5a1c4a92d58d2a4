#include "gpu/commands.hpp"

#include <array>

#include "gpu/bindless.hpp"
#include "gpu/pipelines.hpp"

namespace rushlight::gpu {
namespace {

constexpr VkPipelineStageFlags2 all_stages = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;
constexpr VkAccessFlags2 all_access = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT;

constexpr VkImageSubresourceRange all_mips{
    .aspectMask = VK_IMAGE_ASPECT_COLOR_BIT, .levelCount = VK_REMAINING_MIP_LEVELS, .layerCount = 1};

constexpr VkMemoryBarrier2 all_before_all{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                          .srcStageMask = all_stages,
                                          .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
                                          .dstStageMask = all_stages,
                                          .dstAccessMask = all_access};
constexpr VkMemoryBarrier2 all_before_host{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                           .srcStageMask = all_stages,
                                           .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
                                           .dstStageMask = VK_PIPELINE_STAGE_2_HOST_BIT,
                                           .dstAccessMask = VK_ACCESS_2_HOST_READ_BIT};
constexpr VkMemoryBarrier2 compute_before_compute{
    .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
    .srcStageMask = VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
    .srcAccessMask = VK_ACCESS_2_SHADER_WRITE_BIT,
    .dstStageMask = VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
    .dstAccessMask = VK_ACCESS_2_SHADER_READ_BIT | VK_ACCESS_2_SHADER_WRITE_BIT};

/// The images change their layouts within the same scopes.
void publish_writes(VkCommandBuffer commands, const VkMemoryBarrier2& barrier,
                    std::vector<VkImageMemoryBarrier2> images = {}) {
  for (VkImageMemoryBarrier2& image : images) {
    image.srcStageMask = barrier.srcStageMask;
    image.srcAccessMask = barrier.srcAccessMask;
    image.dstStageMask = barrier.dstStageMask;
    image.dstAccessMask = barrier.dstAccessMask;
  }
  const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                    .memoryBarrierCount = 1,
                                    .pMemoryBarriers = &barrier,
                                    .imageMemoryBarrierCount = static_cast<uint>(images.size()),
                                    .pImageMemoryBarriers = images.data()};
  vkCmdPipelineBarrier2(commands, &dependency);
}

VkBufferImageCopy whole_mip(const Image& image, uint mip, const BufferRange& pixels) {
  const uvec2 size = glm::max(image.shape().size >> mip, 1U);
  const uint depth = std::max(image.shape().depth >> mip, 1U);
  return {.bufferOffset = pixels.offset,
          .imageSubresource = {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT, .mipLevel = mip, .layerCount = 1},
          .imageExtent = {.width = size.x, .height = size.y, .depth = depth}};
}

}  // namespace

VkImageMemoryBarrier2 layout_change(VkImage image, VkImageLayout from, VkImageLayout to) {
  return {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
          .srcStageMask = all_stages,
          .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
          .dstStageMask = all_stages,
          .dstAccessMask = all_access,
          .oldLayout = from,
          .newLayout = to,
          .image = image,
          .subresourceRange = all_mips};
}

Commands::Commands(Device& device)
    : device_(device),
      push_descriptors_(reinterpret_cast<PFN_vkCmdPushDescriptorSetKHR>(
          vkGetDeviceProcAddr(device.handle(), "vkCmdPushDescriptorSetKHR"))) {
  const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                     .queueFamilyIndex = device.adapter().queue_family};
  check(vkCreateCommandPool(device.handle(), &pool, nullptr, &pool_), "create a command pool");
}

Commands::~Commands() {
  device_.retire([device = device_.handle(), pool = pool_, timestamps = timestamps_] {
    vkDestroyCommandPool(device, pool, nullptr);
    vkDestroyQueryPool(device, timestamps, nullptr);
  });
}

void Commands::begin(uint timestamp_count) {
  if (commands_ == VK_NULL_HANDLE) {
    const VkCommandBufferAllocateInfo request{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool_, .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(device_.handle(), &request, &commands_), "allocate a command buffer");
  }
  check(vkResetCommandPool(device_.handle(), pool_, 0), "reset a command buffer");
  const VkCommandBufferBeginInfo once{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                      .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
  check(vkBeginCommandBuffer(commands_, &once), "begin a command buffer");
  reserve_timestamps(timestamp_count);

  VkDescriptorSet tables = device_.bindless().set();
  for (const VkPipelineBindPoint point : {VK_PIPELINE_BIND_POINT_GRAPHICS, VK_PIPELINE_BIND_POINT_COMPUTE}) {
    vkCmdBindDescriptorSets(commands_, point, device_.pipelines().layout(), 0, 1, &tables, 0, nullptr);
  }
  barrier();
}

void Commands::reserve_timestamps(uint count) {
  timestamps_written_ = 0;
  if (count > timestamp_capacity_) {
    const VkQueryPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                     .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                     .queryCount = 2 * count};
    VkQueryPool larger = VK_NULL_HANDLE;
    check(vkCreateQueryPool(device_.handle(), &info, nullptr, &larger), "create timers");
    vkDestroyQueryPool(device_.handle(), timestamps_, nullptr);
    timestamps_ = larger;
    timestamp_capacity_ = info.queryCount;
  }
  if (count > 0) vkCmdResetQueryPool(commands_, timestamps_, 0, count);
}

Ticket Commands::submit(const Handshake& handshake) {
  publish_writes(commands_, all_before_host);
  check(vkEndCommandBuffer(commands_), "end a command buffer");
  return device_.submit(commands_, handshake);
}

std::vector<VkImageMemoryBarrier2> Commands::first_layouts(std::span<Image* const> fresh) {
  std::vector<VkImageMemoryBarrier2> layouts;
  layouts.reserve(fresh.size());
  for (Image* image : fresh) {
    layouts.push_back(layout_change(image->handle(), VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_GENERAL));
    image->has_layout_ = true;
  }
  return layouts;
}

void Commands::barrier(std::span<Image* const> fresh) {
  publish_writes(commands_, all_before_all, first_layouts(fresh));
}

void Commands::barrier_between_dispatches(std::span<Image* const> fresh) {
  publish_writes(commands_, compute_before_compute, first_layouts(fresh));
}

void Commands::initialise(Image& image) {
  if (!image.has_layout_) barrier(std::array{&image});
}

void Commands::initialise(Image& image, uint word) {
  if (image.has_layout_) return;
  initialise(image);
  const VkClearColorValue value{.uint32 = {word, word, word, word}};
  vkCmdClearColorImage(commands_, image.handle(), VK_IMAGE_LAYOUT_GENERAL, &value, 1, &all_mips);
}

void Commands::fill(const BufferRange& range, uint word) {
  if (range.size > 0) vkCmdFillBuffer(commands_, range.buffer->handle(), range.offset, range.size, word);
}

void Commands::copy(const BufferRange& from, const BufferRange& to) {
  const VkBufferCopy region{.srcOffset = from.offset, .dstOffset = to.offset, .size = from.size};
  if (from.size > 0) vkCmdCopyBuffer(commands_, from.buffer->handle(), to.buffer->handle(), 1, &region);
}

void Commands::copy(const BufferRange& from, const Image& to, uint mip) {
  const VkBufferImageCopy region = whole_mip(to, mip, from);
  vkCmdCopyBufferToImage(commands_, from.buffer->handle(), to.handle(), VK_IMAGE_LAYOUT_GENERAL, 1, &region);
}

void Commands::copy_rows(const BufferRange& from, const Image& to, uint mip, uint first_row, uint row_count) {
  VkBufferImageCopy region = whole_mip(to, mip, from);
  region.imageOffset.y = static_cast<int>(first_row);
  region.imageExtent.height = row_count;
  vkCmdCopyBufferToImage(commands_, from.buffer->handle(), to.handle(), VK_IMAGE_LAYOUT_GENERAL, 1, &region);
}

void Commands::copy(const Image& from, const BufferRange& to) {
  const VkBufferImageCopy region = whole_mip(from, 0, to);
  vkCmdCopyImageToBuffer(commands_, from.handle(), VK_IMAGE_LAYOUT_GENERAL, to.buffer->handle(), 1, &region);
}

void Commands::use(const Program& program, const BufferRange& parameters) {
  const auto point = program.fragment != nullptr ? VK_PIPELINE_BIND_POINT_GRAPHICS : VK_PIPELINE_BIND_POINT_COMPUTE;
  vkCmdBindPipeline(commands_, point, device_.pipelines().get(program));
  const VkDescriptorBufferInfo range{
      .buffer = parameters.buffer->handle(), .offset = parameters.offset, .range = parameters.size};
  const VkWriteDescriptorSet binding{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .descriptorCount = 1,
                                     .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                                     .pBufferInfo = &range};
  push_descriptors_(commands_, point, device_.pipelines().layout(), 1, 1, &binding);
}

void Commands::dispatch(uvec3 groups) {
  vkCmdDispatch(commands_, groups.x, groups.y, groups.z);
}

void Commands::dispatch(const BufferRange& arguments) {
  vkCmdDispatchIndirect(commands_, arguments.buffer->handle(), arguments.offset);
}

void Commands::draw(uvec2 viewport_size, const BufferRange& arguments) {
  const VkRect2D area{.extent = {.width = viewport_size.x, .height = viewport_size.y}};
  const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO, .renderArea = area, .layerCount = 1};
  const vec2 extent(viewport_size);
  const VkViewport viewport{.width = extent.x, .height = extent.y, .maxDepth = 1};
  vkCmdBeginRendering(commands_, &rendering);
  vkCmdSetViewport(commands_, 0, 1, &viewport);
  vkCmdSetScissor(commands_, 0, 1, &area);
  vkCmdDrawIndirect(commands_, arguments.buffer->handle(), arguments.offset, 1, 0);
  vkCmdEndRendering(commands_);
}

void Commands::timestamp() {
  vkCmdWriteTimestamp2(commands_, all_stages, timestamps_, timestamps_written_++);
}

std::vector<double> Commands::read_timestamps() const {
  std::vector<std::uint64_t> ticks(timestamps_written_);
  check(vkGetQueryPoolResults(device_.handle(), timestamps_, 0, timestamps_written_, std::span(ticks).size_bytes(),
                              ticks.data(), sizeof(std::uint64_t), VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
        "read the timers");
  const double ms_per_tick = device_.adapter().properties.limits.timestampPeriod * 1e-6;
  std::vector<double> times;
  times.reserve(ticks.size());
  // A clock of 36 bits, as Intel's is, wraps round about every hour. Shifting drops the bits that it does not have, and
  // keeps the sign of a tick that lies before the first.
  const uint unused_bits = 64 - device_.adapter().timestamp_bits;
  std::int64_t latest = 0;
  for (const std::uint64_t tick : ticks) {
    const std::int64_t elapsed = static_cast<std::int64_t>((tick - ticks.front()) << unused_bits) >> unused_bits;
    latest = std::max(latest, elapsed);
    times.push_back(static_cast<double>(latest) * ms_per_tick);
  }
  return times;
}

}  // namespace rushlight::gpu
