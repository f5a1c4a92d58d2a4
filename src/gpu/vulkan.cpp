#include "gpu/vulkan.hpp"

#include "base/fail.hpp"

namespace rushlight::gpu {

void check(VkResult result, std::string_view action) {
  if (result >= VK_SUCCESS) return;
  switch (result) {
    case VK_ERROR_OUT_OF_HOST_MEMORY:
      fail("could not {}: out of memory", action);
    case VK_ERROR_OUT_OF_DEVICE_MEMORY:
      fail("could not {}: out of GPU memory", action);
    case VK_ERROR_DEVICE_LOST:
      fail("could not {}: the device was lost", action);
    default:
      fail("could not {}: Vulkan error {}", action, static_cast<int>(result));
  }
}

}  // namespace rushlight::gpu
