#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "base/math.hpp"

namespace rushlight::scene {

/// Values in rows, the top one first.
struct Samples {
  uvec2 size{};
  std::vector<float> values{};

  [[nodiscard]] float at(uint x, uint y) const { return values[std::size_t{y} * size.x + x]; }
};

/// The least and the most of some values. It is empty at first.
struct Span {
  float least = std::numeric_limits<float>::infinity();
  float most = -std::numeric_limits<float>::infinity();

  void include(Span other) {
    least = std::min(least, other.least);
    most = std::max(most, other.most);
  }
};

/// A cubic B-spline over samples, with what it takes to bound and to simplify it. Places are counted in samples from
/// the first, and those outside stand for the nearest edge.
class HeightField {
 public:
  /// At least 2 a side, all finite.
  explicit HeightField(Samples samples);

  [[nodiscard]] const Samples& samples() const { return samples_; }
  [[nodiscard]] dvec2 last_place() const { return samples_.size - 1U; }

  struct Point {
    double value = 0;
    dvec2 slope{};
  };
  [[nodiscard]] Point at(dvec2 place) const;

  /// Holds every value in the rectangle, and may be wider.
  [[nodiscard]] Span span_in(dvec2 low, dvec2 high) const;
  [[nodiscard]] Span span() const { return spans_.back().cells.front(); }

  /// About the most that triangles stray from it, if their corners are 2 to the `power` samples apart.
  [[nodiscard]] double error_at(int power) const;

 private:
  struct Level {
    uvec2 size{};
    std::vector<Span> cells{};

    [[nodiscard]] Span span_in(uvec2 first, uvec2 last) const;
  };

  [[nodiscard]] Span span_of_samples(uvec2 first, uvec2 last) const;
  void build_spans();

  Samples samples_;
  std::vector<Level> spans_;    ///< Of ever larger squares of samples, up to one that holds them all.
  std::vector<double> errors_;  ///< By power, from 1.
};

}  // namespace rushlight::scene
