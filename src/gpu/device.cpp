#include "gpu/device.hpp"

#include <vk_mem_alloc.h>

#include <algorithm>
#include <ranges>

#include "base/fail.hpp"
#include "gpu/bindless.hpp"
#include "gpu/pipelines.hpp"

namespace rushlight::gpu {
namespace {

const char* swapchain_extension(const Adapter& adapter) {
  const auto offered = enumerate<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, adapter.handle, nullptr);
  if (!has_extension(offered, VK_KHR_SWAPCHAIN_EXTENSION_NAME)) {
    fail("{} cannot draw in a window: it has no swapchains", adapter.info.name);
  }
  return VK_KHR_SWAPCHAIN_EXTENSION_NAME;
}

}  // namespace

Device::Device(const DeviceOptions& options)
    : instance_(options),
      adapter_(choose_adapter(instance_, options.name)),
      for_windows_(options.for_windows),
      validates_(options.validate) {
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
  std::vector<const char*> extensions(needed_extensions.begin(), needed_extensions.end());
  if (for_windows_) extensions.push_back(swapchain_extension(adapter_));
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features.head,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = static_cast<uint>(extensions.size()),
                                .ppEnabledExtensionNames = extensions.data()};
  check(vkCreateDevice(adapter_.handle, &info, nullptr, &device_), "open " + adapter_.info.name);
  cleanup_.add([this] { vkDestroyDevice(device_, nullptr); });
  vkGetDeviceQueue(device_, adapter_.queue_family, 0, &queue_);
}

std::uint64_t Device::memory_used() {
  if (finished_ == submitted_) janitor_.wait_until_idle();
  std::array<VmaBudget, VK_MAX_MEMORY_HEAPS> heaps{};
  vmaGetHeapBudgets(allocator_, heaps.data());
  const VkPhysicalDeviceMemoryProperties* memory = nullptr;
  vmaGetMemoryProperties(allocator_, &memory);
  std::uint64_t bytes = 0;
  for (const auto [heap, budget] : std::views::zip(std::span(memory->memoryHeaps, memory->memoryHeapCount), heaps)) {
    if ((heap.flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0) bytes += budget.statistics.allocationBytes;
  }
  return bytes;
}

Ticket Device::submit(VkCommandBuffer commands, const Handshake& handshake) {
  const auto locked = lock_queue();
  const auto use_of = [](VkSemaphore semaphore, Ticket value) {
    return VkSemaphoreSubmitInfo{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO,
                                 .semaphore = semaphore,
                                 .value = value,
                                 .stageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT};
  };
  const VkCommandBufferSubmitInfo work{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO,
                                       .commandBuffer = commands};
  const VkSemaphoreSubmitInfo ready = use_of(handshake.wait, 0);
  const std::array done{use_of(timeline_, submitted_ + 1), use_of(handshake.signal, 0)};
  const VkSubmitInfo2 info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO_2,
                           .waitSemaphoreInfoCount = handshake.wait != VK_NULL_HANDLE ? 1U : 0U,
                           .pWaitSemaphoreInfos = &ready,
                           .commandBufferInfoCount = 1,
                           .pCommandBufferInfos = &work,
                           .signalSemaphoreInfoCount = handshake.signal != VK_NULL_HANDLE ? 2U : 1U,
                           .pSignalSemaphoreInfos = done.data()};
  check(vkQueueSubmit2(queue_, 1, &info, VK_NULL_HANDLE), "submit work");
  return ++submitted_;
}

bool Device::has_finished(Ticket ticket) const {
  Ticket reached = 0;
  check(vkGetSemaphoreCounterValue(device_, timeline_, &reached), "finish a frame");
  return ticket <= reached;
}

void Device::wait(Ticket ticket) {
  if (ticket <= finished_) return;
  const VkSemaphoreWaitInfo info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_WAIT_INFO,
                                 .semaphoreCount = 1,
                                 .pSemaphores = &timeline_,
                                 .pValues = &ticket};
  check(vkWaitSemaphores(device_, &info, UINT64_MAX), "finish a frame");
  destroy_retired(ticket);
}

void Device::retire(std::function<void()> destroy) {
  {
    const std::scoped_lock locked(retired_lock_);
    retired_.push_back({.after = submitted_, .destroy = std::move(destroy)});
  }
  destroy_retired(finished_);
}

void Device::retire_memory(std::function<void()> destroy) {
  retire([this, job = std::move(destroy)] { janitor_.post(job); });
}

void Device::destroy_retired(Ticket finished) {
  const std::scoped_lock locked(retired_lock_);
  finished_ = std::max(finished_.load(), finished);
  while (!retired_.empty() && retired_.front().after <= finished_) {
    retired_.front().destroy();
    retired_.pop_front();
  }
}

}  // namespace rushlight::gpu
