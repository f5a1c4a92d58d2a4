#pragma once

#include <algorithm>

#include "render/support/rig.hpp"
#include "sky/photons.hpp"

namespace rushlight::test {

/// The rig, without the effects that have nothing to do with the sky.
class Outdoors : public Rig {
 protected:
  Outdoors() {
    for (const char* key : {"taa.enabled", "ssao.enabled", "ssr.enabled", "shadows.enabled", "bloom.enabled"}) {
      set(key, false);
    }
  }

  /// From the origin. Angles are in degrees.
  void look(double elevation, double azimuth, double field_of_view = 45) {
    Camera camera = Camera::look_at({}, to_public(towards(elevation, azimuth)));
    camera.vertical_fov = field_of_view;
    view.set_camera(camera);
  }

  /// Draws one real-time frame.
  bool frame_runs(std::string_view pass) {
    view.draw();
    const FrameStats stats = view.wait();
    return std::ranges::any_of(stats.passes, [&](const PassTime& each) { return each.name == pass; });
  }
};

}  // namespace rushlight::test
