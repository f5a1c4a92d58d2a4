#pragma once

#include "scene_file/fixture.hpp"

namespace rushlight::test {

inline constexpr Colour white{.r = 1, .g = 1, .b = 1};
inline constexpr Colour red{.r = 1};
inline constexpr Colour green{.g = 1};

/// One still, white particle at time 0, which glows and hides nothing.
inline Emitter spark(Vec3 position = {}, double size = 0.5) {
  return {.transform = {.position = position},
          .bursts = {Burst{}},
          .lifetime = {.least = 10, .most = 10},
          .body = {.size = {size}},
          .material = {.colour = {Colour{}}, .emission = {white}, .additive = 1}};
}

/// An even square that hides its `opacity` of what is behind it.
inline Emitter card(Vec3 position, Colour colour, double opacity, double size = 1) {
  Emitter emitter = spark(position, size);
  emitter.material = {.colour = {Colour{}}, .emission = {colour}, .opacity = {opacity}, .mask = ParticleMask::square};
  return emitter;
}

class Particles : public SceneFiles {
 protected:
  /// Step by step, from where the clock is.
  void play_to(double seconds) {
    for (scene.simulate(); scene.time() < seconds; scene.simulate()) {
      scene.set_time(std::min(scene.time() + 0.5, seconds));
    }
  }

  /// It shows +X to the right, and +Y upwards.
  void look_from_the_side() {
    view.set_camera({.position = {.z = 10}, .projection = Projection::orthographic, .height = 4});
  }

  /// The middle of the light in the picture, in metres rightwards and downwards.
  dvec2 middle_of_light() {
    const LinearPicture picture = radiance();
    dvec3 sum(0);
    for (int i = 0; i < side * side; ++i) {
      const ivec2 pixel(i % side, i / side);
      sum += dvec3(place_of(pixel), 1) * double{at(picture, pixel).r};
    }
    return dvec2(sum) / sum.z;
  }
};

}  // namespace rushlight::test
