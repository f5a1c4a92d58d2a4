#include "scene/height_field.hpp"

#include <cmath>
#include <utility>

#include "base/parallel.hpp"

namespace rushlight::scene {
namespace {

/// The smallest squares that keep a span are 2 to this power samples wide.
constexpr uint first_span_power = 3;

/// What the four samples round a place weigh in the spline, and in its slope.
struct Basis {
  explicit Basis(double after) {
    const double before = 1 - after;
    value = dvec4(before * before * before, 4 - 3 * after * after * (1 + before), 4 - 3 * before * before * (1 + after),
                  after * after * after) /
            6.0;
    slope = dvec4(-before * before, after * (3 * after - 4), before * (4 - 3 * before), after * after) / 2.0;
  }

  dvec4 value;
  dvec4 slope;
};

/// The most that a sample on a grid of `step` lies from the triangles of a grid that is twice as coarse.
float largest_detail(const Samples& samples, uint step) {
  const uvec2 last = samples.size - 1U;
  std::vector<float> by_row(last.y / step + 1);
  parallel_for(by_row.size(), [&](std::size_t row) {
    const uint y = static_cast<uint>(row) * step;
    const uint down = y & step;
    float largest = 0;
    for (uint x = 0; x <= last.x; x += step) {
      const uint across = x & step;
      const float before = samples.at(x - across, y - down);
      const float after = samples.at(std::min(x + across, last.x), std::min(y + down, last.y));
      largest = std::max(largest, std::abs(samples.at(x, y) - (before + after) / 2));
    }
    by_row[row] = largest;
  });
  return std::ranges::max(by_row);
}

}  // namespace

HeightField::HeightField(Samples samples) : samples_(std::move(samples)) {
  build_spans();
  double error = 0;
  for (uint step = 1; step < std::max(samples_.size.x, samples_.size.y); step *= 2) {
    error += largest_detail(samples_, step);
    errors_.push_back(error);
  }
}

void HeightField::build_spans() {
  constexpr uint side = 1 << first_span_power;
  Level first{.size = divide_up(samples_.size, uvec2(side))};
  first.cells.resize(std::size_t{first.size.x} * first.size.y);
  parallel_for(first.size.y, [&](std::size_t y) {
    for (uint x = 0; x < first.size.x; ++x) {
      const uvec2 corner = uvec2(x, y) * side;
      first.cells[y * first.size.x + x] = span_of_samples(corner, glm::min(corner + side, samples_.size) - 1U);
    }
  });
  spans_.push_back(std::move(first));

  while (spans_.back().cells.size() > 1) {
    const Level& finer = spans_.back();
    Level coarser{.size = divide_up(finer.size, uvec2(2))};
    for (uint i = 0; i < coarser.size.x * coarser.size.y; ++i) {
      const uvec2 corner = 2U * uvec2(i % coarser.size.x, i / coarser.size.x);
      coarser.cells.push_back(finer.span_in(corner, glm::min(corner + 1U, finer.size - 1U)));
    }
    spans_.push_back(std::move(coarser));
  }
}

HeightField::Point HeightField::at(dvec2 place) const {
  const dvec2 inside = glm::clamp(place, dvec2(0), last_place());
  const ivec2 cell(inside);
  const Basis across(inside.x - cell.x);
  const Basis down(inside.y - cell.y);
  Point point;
  for (int y = 0; y < 4; ++y) {
    dvec4 row;
    for (int x = 0; x < 4; ++x) {
      const uvec2 sample = glm::clamp(cell + ivec2(x, y) - 1, ivec2(0), ivec2(samples_.size) - 1);
      row[x] = samples_.at(sample.x, sample.y);
    }
    point.value += glm::dot(row, across.value) * down.value[y];
    point.slope += dvec2(glm::dot(row, across.slope) * down.value[y], glm::dot(row, across.value) * down.slope[y]);
  }
  return point;
}

Span HeightField::Level::span_in(uvec2 first, uvec2 last) const {
  Span all;
  for (uint y = first.y; y <= last.y; ++y) {
    for (uint x = first.x; x <= last.x; ++x) all.include(cells[std::size_t{y} * size.x + x]);
  }
  return all;
}

Span HeightField::span_of_samples(uvec2 first, uvec2 last) const {
  Span all;
  for (uint y = first.y; y <= last.y; ++y) {
    for (uint x = first.x; x <= last.x; ++x) all.include({.least = samples_.at(x, y), .most = samples_.at(x, y)});
  }
  return all;
}

Span HeightField::span_in(dvec2 low, dvec2 high) const {
  // A B-spline stays between the samples that weigh in it.
  const uvec2 first = glm::clamp(glm::floor(low) - 1.0, dvec2(0), last_place() - 1.0);
  const uvec2 last = glm::clamp(glm::ceil(high) + 1.0, dvec2(1), last_place());
  const uint width = std::max(last.x - first.x, last.y - first.y);
  if (width < 1U << first_span_power) return span_of_samples(first, last);

  constexpr uint most_cells = 3;
  uint power = first_span_power;
  while (width >> power >= most_cells) ++power;
  return spans_[power - first_span_power].span_in(first >> power, last >> power);
}

double HeightField::error_at(int power) const {
  // Between samples the spline is smooth, so each halving of the triangles quarters their error.
  if (power < 1) return std::ldexp(errors_.front(), 2 * (power - 1));
  return errors_[std::min<std::size_t>(power, errors_.size()) - 1];
}

}  // namespace rushlight::scene
