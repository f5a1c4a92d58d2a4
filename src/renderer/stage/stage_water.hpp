#pragma once

#include <memory>
#include <optional>

#include "passes/water/water.hpp"
#include "renderer/assets/context.hpp"

namespace rushlight::renderer {

/// A scene's water, and the stamps on it and on its puddles.
class StageWater {
 public:
  /// It fills in the textures of `body`.
  void set(Context& context, passes::WaterBody body);
  void remove() { body_.reset(); }
  /// Null if there is no water.
  [[nodiscard]] const passes::WaterBody* body() const { return body_ ? &*body_ : nullptr; }

  void take_step(const passes::Step& step) { stamps_.take_step(step, body()); }
  void forget_stamps() { stamps_ = {}; }

  /// It holds until the scene next changes.
  passes::WaterScene for_frame(gpu::Device& device, const Weather& weather);

 private:
  std::optional<passes::WaterBody> body_;
  passes::Stamps stamps_;
  // Made when first needed.
  std::unique_ptr<gpu::Texture> noise_;
  std::unique_ptr<gpu::Texture> wave_pattern_;
};

}  // namespace rushlight::renderer
