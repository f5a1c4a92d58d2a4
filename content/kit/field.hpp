#pragma once

#include <functional>
#include <vector>

#include "base/math.hpp"

namespace rushlight::kit {

/// Values over a square of ground about the origin, with samples on its edges. A place is (x, z) in metres.
class Field {
 public:
  Field(int side, float metres);
  Field(int side, float metres, const std::function<float(vec2 place)>& value_at);

  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] float metres() const { return metres_; }
  [[nodiscard]] float spacing() const { return metres_ / static_cast<float>(side_ - 1); }

  float& operator[](ivec2 sample) { return values_[sample.y * side_ + sample.x]; }
  float operator[](ivec2 sample) const { return values_[sample.y * side_ + sample.x]; }
  std::vector<float>& values() { return values_; }

  /// Blended between the samples. Beyond an edge, it is the edge's value.
  [[nodiscard]] float at(vec2 place) const;
  /// The rise for each metre along X and Z.
  [[nodiscard]] vec2 slope(vec2 place) const;
  /// How far a place lies above the mean of those `reach` metres from it.
  [[nodiscard]] float prominence(vec2 place, float reach) const;

 private:
  int side_;
  float metres_;
  std::vector<float> values_;
};

/// Where a place lies beside a line.
struct Bearing {
  float distance = 0;
  vec2 direction{};  ///< Of the line, at its nearest point.
};

/// A smooth line over the ground through some points, such as a river or a track.
class Course {
 public:
  explicit Course(const std::vector<vec2>& points);
  [[nodiscard]] Bearing bearing(vec2 place) const;

 private:
  std::vector<vec2> points_;
};

}  // namespace rushlight::kit
