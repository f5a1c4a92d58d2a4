#include "gpu/device.hpp"

#include <vk_mem_alloc.h>

#include "gpu/bindless.hpp"
#include "gpu/pipelines.hpp"

namespace rushlight::gpu {

Device::Device(const DeviceOptions& options) : instance_(options), adapter_(choose_adapter(instance_, options.name)) {
  open();

  const VkSemaphoreTypeCreateInfo counting{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_TYPE_CREATE_INFO,
                                           .semaphoreType = VK_SEMAPHORE_TYPE_TIMELINE};
  const VkSemaphoreCreateInfo semaphore{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO, .pNext = &counting};
  check(vkCreateSemaphore(device_, &semaphore, nullptr, &timeline_), "create a semaphore");
  cleanup_.add([this] { vkDestroySemaphore(device_, timeline_, nullptr); });

  const VmaAllocatorCreateInfo allocator{.flags = VMA_ALLOCATOR_CREATE_BUFFER_DEVICE_ADDRESS_BIT,
                                         .physicalDevice = adapter_.handle,
                                         .device = device_,
                                         .preferredLargeHeapBlockSize = VkDeviceSize{64} << 20,
                                         .instance = instance_.handle(),
                                         .vulkanApiVersion = VK_API_VERSION_1_3};
  check(vmaCreateAllocator(&allocator, &allocator_), "create the memory allocator");
  cleanup_.add([this] { vmaDestroyAllocator(allocator_); });

  bindless_ = std::make_unique<Bindless>(device_);
  pipelines_ = std::make_unique<Pipelines>(device_, adapter_, bindless_->layout());
}

Device::~Device() {
  vkDeviceWaitIdle(device_);
  destroy_retired(submitted_);
}

void Device::open() {
  Features features;
  features.enable_needed();
  features.head.features.textureCompressionBC = adapter_.reads_bc_textures ? VK_TRUE : VK_FALSE;
  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueFamilyIndex = adapter_.queue_family,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features.head,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = needed_extensions.size(),
                                .ppEnabledExtensionNames = needed_extensions.data()};
  check(vkCreateDevice(adapter_.handle, &info, nullptr, &device_), "open " + adapter_.info.name);
  cleanup_.add([this] { vkDestroyDevice(device_, nullptr); });
  vkGetDeviceQueue(device_, adapter_.queue_family, 0, &queue_);
}

std::uint64_t Device::memory_used() const {
  std::array<VmaBudget, VK_MAX_MEMORY_HEAPS> heaps{};
  vmaGetHeapBudgets(allocator_, heaps.data());
  std::uint64_t bytes = 0;
  for (const VmaBudget& heap : heaps) bytes += heap.statistics.allocationBytes;
  return bytes;
}

Ticket Device::submit(VkCommandBuffer commands) {
  const VkCommandBufferSubmitInfo work{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO,
                                       .commandBuffer = commands};
  const VkSemaphoreSubmitInfo done{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO,
                                   .semaphore = timeline_,
                                   .value = submitted_ + 1,
                                   .stageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT};
  const VkSubmitInfo2 info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO_2,
                           .commandBufferInfoCount = 1,
                           .pCommandBufferInfos = &work,
                           .signalSemaphoreInfoCount = 1,
                           .pSignalSemaphoreInfos = &done};
  check(vkQueueSubmit2(queue_, 1, &info, VK_NULL_HANDLE), "submit work");
  return ++submitted_;
}

void Device::wait(Ticket ticket) {
  if (ticket <= finished_) return;
  const VkSemaphoreWaitInfo info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_WAIT_INFO,
                                 .semaphoreCount = 1,
                                 .pSemaphores = &timeline_,
                                 .pValues = &ticket};
  check(vkWaitSemaphores(device_, &info, UINT64_MAX), "finish a frame");
  finished_ = ticket;
  destroy_retired(finished_);
}

void Device::retire(std::function<void()> destroy) {
  retired_.push_back({.after = submitted_, .destroy = std::move(destroy)});
  destroy_retired(finished_);
}

void Device::destroy_retired(Ticket finished) {
  while (!retired_.empty() && retired_.front().after <= finished) {
    retired_.front().destroy();
    retired_.pop_front();
  }
}

}  // namespace rushlight::gpu
