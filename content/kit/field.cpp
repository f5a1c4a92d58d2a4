#include "kit/field.hpp"

#include "base/parallel.hpp"
#include "kit/random.hpp"
#include "kit/shapes.hpp"

namespace rushlight::kit {

Field::Field(int side, float metres) : side_(side), metres_(metres), values_(static_cast<std::size_t>(side) * side) {}

Field::Field(int side, float metres, const std::function<float(vec2)>& value_at) : Field(side, metres) {
  parallel_for(side, [&](std::size_t row) {
    for (ivec2 sample(0, row); sample.x < side; ++sample.x) {
      (*this)[sample] = value_at(vec2(sample) * spacing() - metres / 2);
    }
  });
}

float Field::at(vec2 place) const {
  const vec2 exact = glm::clamp((place + metres_ / 2) / spacing(), 0.0F, static_cast<float>(side_ - 1));
  const ivec2 corner = glm::min(ivec2(exact), side_ - 2);
  const vec2 share = exact - vec2(corner);
  const auto row = [&](int z) {
    return glm::mix((*this)[corner + ivec2(0, z)], (*this)[corner + ivec2(1, z)], share.x);
  };
  return glm::mix(row(0), row(1), share.y);
}

vec2 Field::slope(vec2 place) const {
  const vec2 x(spacing(), 0);
  const vec2 z(0, spacing());
  return vec2(at(place + x) - at(place - x), at(place + z) - at(place - z)) / (2 * spacing());
}

float Field::prominence(vec2 place, float reach) const {
  const vec2 x(reach, 0);
  const vec2 z(0, reach);
  return at(place) - (at(place + x) + at(place - x) + at(place + z) + at(place - z)) / 4;
}

Course::Course(const std::vector<vec2>& points) {
  const int steps = 4 * (static_cast<int>(points.size()) - 1);
  for (int step = 0; step <= steps; ++step) points_.push_back(along(points, fraction(step, steps)));
}

Bearing Course::bearing(vec2 place) const {
  float least = std::numeric_limits<float>::max();
  vec2 direction{};
  for (std::size_t i = 1; i < points_.size(); ++i) {
    const vec2 stretch = points_[i] - points_[i - 1];
    const vec2 offset = place - points_[i - 1];
    const vec2 aside =
        offset - stretch * glm::clamp(glm::dot(offset, stretch) / glm::dot(stretch, stretch), 0.0F, 1.0F);
    if (glm::dot(aside, aside) >= least) continue;
    least = glm::dot(aside, aside);
    direction = stretch;
  }
  return {.distance = glm::sqrt(least), .direction = glm::normalize(direction)};
}

}  // namespace rushlight::kit
