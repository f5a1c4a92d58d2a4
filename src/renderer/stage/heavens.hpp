#pragma once

#include "passes/sky/sky_scene.hpp"
#include "rushlight/settings.hpp"

namespace rushlight::renderer {

/// A scene's sky.
class Heavens {
 public:
  /// It must have angles, not an hour.
  void set_sky(const std::optional<Sky>& sky) { sky_ = sky; }

  [[nodiscard]] passes::SkyScene allowed_by(const Settings& settings) const;

 private:
  std::optional<Sky> sky_;
};

}  // namespace rushlight::renderer
