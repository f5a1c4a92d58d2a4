#pragma once

#include "render/surfaces/painted.hpp"

namespace rushlight::test {

/// Of one colour, with no noise in it or in its border, and a plain fade.
inline TerrainLayer plain(Colour tint) {
  return {.material = {.tint = tint}, .variation = 0, .raggedness = 0, .softness = 1};
}

/// Smooth blotches that tile: one wave along u in red, two along v in green, and one along both in blue.
inline Texture blotches() {
  return Texture(painted_picture(64, [](ivec2 texel) {
    const vec2 angles = (vec2(texel) + 0.5F) * (2 * std::numbers::pi_v<float> / 64);
    return vec4(0.6F + 0.3F * glm::sin(vec3(angles.x, 2 * angles.y, angles.x + angles.y)), 1);
  }));
}

/// A rig whose ground is level at y = 0, and 16 m a side.
class PaintedTerrain : public Painted {
 protected:
  PaintedTerrain() {
    shape(16, [](dvec2) { return 0.0; });
  }

  template <class Height>
  void shape(double metres, const Height& height_at) {
    constexpr int samples = 65;
    std::vector<float> heights;
    for (int row = 0; row < samples; ++row) {
      for (int column = 0; column < samples; ++column) {
        heights.push_back(static_cast<float>(height_at((dvec2(column, row) / (samples - 1.0) - 0.5) * metres)));
      }
    }
    scene.set_terrain({.heights = HeightMap({.width = samples, .height = samples}, std::move(heights)),
                       .size = {.x = metres, .y = 1, .z = metres}});
  }

  /// With no virtual texture.
  LinearPicture direct(const std::string& mode) {
    set("virtual_texture.enabled", false);
    LinearPicture picture = buffer(mode);
    set("virtual_texture.enabled", true);
    return picture;
  }

  /// Of a real-time frame that shows the albedo.
  FrameStats draw() {
    set("view.mode", "albedo");
    view.draw();
    return view.wait();
  }

  /// At `height` over (x, z), looking along -Z and a little down.
  void stand_at(dvec2 place, double height) {
    view.set_camera({.position = {.x = place.x, .y = height, .z = place.y}, .rotation = turned(-15, {1, 0, 0})});
  }
};

}  // namespace rushlight::test
