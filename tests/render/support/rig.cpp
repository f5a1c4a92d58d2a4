#include "render/support/rig.hpp"

#include <cstdlib>
#include <optional>

namespace rushlight::test {
namespace {

/// Closes the device while failures can still be reported, and before the driver's own globals are gone.
class SharedDevice : public ::testing::Environment {
 public:
  const Device& get() {
    if (device_) return *device_;
    const auto log = [](Severity severity, std::string_view text) { EXPECT_EQ(severity, Severity::note) << text; };
    const bool validate = std::getenv("RUSHLIGHT_TEST_WITHOUT_LAYERS") == nullptr;
    return device_.emplace(DeviceOptions{.validate = validate, .log = log});
  }

  void TearDown() override { device_.reset(); }

 private:
  std::optional<Device> device_;
};

// NOLINTNEXTLINE: GoogleTest takes ownership, and must be given it before its main runs.
auto* const shared = static_cast<SharedDevice*>(::testing::AddGlobalTestEnvironment(new SharedDevice));

}  // namespace

const Device& shared_device() {
  return shared->get();
}

Camera from_above(double metres_seen, Vec3 centre) {
  return {.position = {.x = centre.x, .y = centre.y + 10, .z = centre.z},
          .rotation = {.x = -1, .y = 0, .z = 0, .w = 1},
          .projection = Projection::orthographic,
          .height = metres_seen};
}

Light sun(Vec3 direction, double lux) {
  return {.type = LightType::directional, .intensity = lux, .direction = direction};
}

Rig::Rig() : scene(shared_device()), view(scene, {.width = side, .height = side}) {
  view.set_camera(from_above(4));
}

LinearPicture Rig::radiance() {
  const Settings before = view.settings();
  set("taa.enabled", false);
  view.cut();
  LinearPicture picture = view.take_linear_picture({.samples = 1});
  view.settings() = before;
  return picture;
}

LinearPicture Rig::buffer(const std::string& mode, int samples) {
  set("view.mode", mode);
  LinearPicture picture = view.take_linear_picture({.samples = samples});
  set("view.mode", "colour");
  return picture;
}

LinearPicture Rig::displayed(int samples) {
  return codes_of(view.take_picture({.samples = samples}));
}

}  // namespace rushlight::test
