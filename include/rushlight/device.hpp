#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "rushlight/error.hpp"

namespace rushlight {

class Model;

enum class DeviceType : std::uint8_t { discrete_gpu, integrated_gpu, other, cpu };

struct DeviceInfo {
  int index = 0;  ///< In `list_devices`, from 0.
  std::string name{};
  std::string driver{};  ///< Its name and version.
  DeviceType type = DeviceType::other;
  std::vector<std::string> lacks{};  ///< What Rushlight needs and it does not have. Empty if it is usable.
  bool chosen = false;               ///< It is the one that `Device` opens with the same options.
};

struct DeviceOptions {
  /// An index, part of a name, or "cpu". If empty: the best usable GPU, else the CPU driver, with a note to `log`.
  std::string name{};
  /// Runs Vulkan's validation layer, synchronisation included. Its messages reach `log` as errors.
  bool validate = false;
  /// Kept for the device's lifetime. Every thread that uses the device may call it, and several at once.
  Log log{};
  /// Lets the device show pictures in a `Window`.
  bool for_windows = false;
};

/// Every Vulkan device. Throws `Error` if there is no driver at all or `options.name` matches nothing.
std::vector<DeviceInfo> list_devices(const DeviceOptions& options = {});

/// An open Vulkan device. Copies share it, and it closes after the last copy, scene and view that use it.
/// Several threads may use it at once, so one may build a scene, or destroy it, while another draws a different one.
class Device {
 public:
  /// Throws `Error` if the device cannot be found, is unusable or fails to open.
  explicit Device(const DeviceOptions& options = {});

  /// The reference lives as long as the device.
  [[nodiscard]] const DeviceInfo& info() const;

  /// Bytes of its own memory that its scenes and views hold. While frames are in flight, some may be about to be freed.
  [[nodiscard]] std::uint64_t memory_used() const;

  /// Uploads a model, which `Scene::add` would otherwise do. Call it on another thread: it returns when it is done, and
  /// frames pass between its pieces. The upload lasts as long as the model. Throws `Error` if memory runs out.
  void prepare(const Model& model) const;

 private:
  friend struct Internals;
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace rushlight
