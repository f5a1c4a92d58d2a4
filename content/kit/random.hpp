#pragma once

#include <numbers>

#include "base/math.hpp"

namespace rushlight::kit {

inline constexpr float pi = std::numbers::pi_v<float>;
/// Radians. Turning by it again and again spreads things evenly.
inline constexpr float golden_angle = 2.39996F;

/// Mixes bits so that neighbouring inputs give unrelated outputs.
constexpr uint scrambled(uint bits) {
  bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
  return bits ^ (bits >> 16);
}

/// From 0 to just below 1.
constexpr float unit_float(uint bits) {
  return static_cast<float>(bits >> 8) / (1 << 24);
}

constexpr float fraction(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}

/// The standard library's distributions differ between its makers; this gives the same numbers everywhere.
class Random {
 public:
  explicit Random(uint seed) : counter_(scrambled(seed)) {}

  float between(float low, float high) { return glm::mix(low, high, unit_float(scrambled(++counter_))); }
  float within(float reach) { return between(-reach, reach); }
  bool chance(float probability) { return between(0, 1) < probability; }
  float angle() { return between(0, 2 * pi); }
  vec3 in_box(vec3 reach) { return {within(reach.x), within(reach.y), within(reach.z)}; }

  vec3 direction() {
    const float y = within(1);
    const float turn = angle();
    return vec3(glm::cos(turn), 0, glm::sin(turn)) * glm::sqrt(1 - y * y) + vec3(0, y, 0);
  }
  std::size_t below(std::size_t count) { return scrambled(++counter_) % count; }

  /// On the ground, and denser towards the middle.
  vec3 in_heap(float radius) {
    const float turn = angle();
    return vec3(glm::cos(turn), 0, glm::sin(turn)) * between(0, radius);
  }

 private:
  uint counter_;
};

}  // namespace rushlight::kit
