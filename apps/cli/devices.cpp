#include <nlohmann/json.hpp>
#include <print>
#include <utility>

#include "commands.hpp"

namespace rushlight::cli {

namespace {

std::string_view name_of(DeviceType type) {
  switch (type) {
    case DeviceType::discrete_gpu:
      return "discrete GPU";
    case DeviceType::integrated_gpu:
      return "integrated GPU";
    case DeviceType::cpu:
      return "CPU";
    case DeviceType::other:
      return "other";
  }
  std::unreachable();
}

void print_as_json(const std::vector<DeviceInfo>& devices) {
  auto list = nlohmann::ordered_json::array();
  for (const DeviceInfo& device : devices) {
    list.push_back({{"index", device.index},
                    {"name", device.name},
                    {"driver", device.driver},
                    {"type", name_of(device.type)},
                    {"chosen", device.chosen},
                    {"lacks", device.lacks}});
  }
  print_json({{"devices", list}});
}

void print_as_text(const std::vector<DeviceInfo>& devices) {
  for (const DeviceInfo& device : devices) {
    std::println("{}: {} ({}, {}){}", device.index, device.name, name_of(device.type), device.driver,
                 device.chosen ? " - chosen" : "");
    for (const std::string& missing : device.lacks) {
      std::println("   lacks {}", missing);
    }
  }
}

}  // namespace

void print_devices(const DevicesOptions& options, Console& console) {
  DeviceOptions device = options.device;
  device.log = console.log();
  const std::vector<DeviceInfo> devices = list_devices(device);
  if (options.json) {
    print_as_json(devices);
  } else {
    print_as_text(devices);
  }
}

}  // namespace rushlight::cli
