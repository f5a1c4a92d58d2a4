#pragma once

#include <cstdint>
#include <vector>

#include "scene_file/table.hpp"

namespace rushlight::scene_file {

/// A smooth curve through points, travelled at an even speed.
class Path {
 public:
  explicit Path(Table& table);

  struct Spot {
    dvec3 position{};
    dvec3 heading{};  ///< The way of travel, of any length. A thing that waits at an end keeps its heading.
  };

  [[nodiscard]] Spot at(double seconds) const;
  /// Whether the traveller turns with the path.
  [[nodiscard]] bool faces() const { return faces_; }

 private:
  enum class Mode : std::uint8_t { once, loop, bounce };

  /// The curve between two points, as a cubic in a parameter from 0 to 1.
  struct Span {
    dvec3 start{}, linear{}, square{}, cube{};

    [[nodiscard]] dvec3 position(double t) const { return start + t * (linear + t * (square + t * cube)); }
    [[nodiscard]] dvec3 tangent(double t) const { return linear + t * (2.0 * square + 3 * t * cube); }
    [[nodiscard]] double length(double from, double to) const;
  };

  void fit(std::vector<dvec3> points, const Value& source);
  [[nodiscard]] Spot at_distance(double metres) const;

  std::vector<Span> spans_;
  std::vector<double> distances_;  ///< From the start, at even steps of each span's parameter.
  Mode mode_ = Mode::once;
  double start_ = 0;
  double duration_ = 0;  ///< Seconds from one end to the other.
  bool eases_ = false;
  bool faces_ = true;
};

}  // namespace rushlight::scene_file
