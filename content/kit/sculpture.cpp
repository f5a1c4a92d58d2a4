// Distances and their blend follow Quilez's articles on distance functions and the smooth minimum.

#include "kit/sculpture.hpp"

#include "kit/random.hpp"
#include "kit/shapes.hpp"
#include "kit/surface_nets.hpp"

namespace rushlight::kit {

namespace {

using Step = Sculpture::Step;
using Steps = std::vector<const Step*>;

constexpr float far_away = 1e6F;

float smooth_min(float a, float b, float blend) {
  const float overlap = blend - glm::abs(a - b);
  return overlap > 0 ? glm::min(a, b) - overlap * overlap / (4 * blend) : glm::min(a, b);
}

float applied(const Step& step, float so_far, float own) {
  return step.carves ? -smooth_min(-so_far, own, step.blend) : smooth_min(so_far, own, step.blend);
}

/// Fills a grid by splitting it into ever smaller cubes, each of which keeps only the steps that can matter inside it.
struct Sampler {
  Grid& grid;
  const std::function<float(vec3)>& relief;

  void fill(ivec3 corner, int side, const Steps& steps) const {
    const ivec3 end = glm::min(corner + side, grid.size);
    if (glm::any(glm::lessThanEqual(end, corner))) return;
    const vec3 middle = grid.position(vec3(corner) + static_cast<float>(side - 1) / 2);
    const float reach = grid.cell * (static_cast<float>(side) + 3);

    Steps near;
    float distance = far_away;
    for (const Step* step : steps) {
      const float own = step->shape(middle);
      distance = applied(*step, distance, own);
      if (own < reach + 2 * step->blend) near.push_back(step);
    }
    const bool crosses = glm::abs(distance) < reach;
    if (crosses && side > 4) {
      for (int i = 0; i < 8; ++i) fill(corner + cube_corner(i) * (side / 2), side / 2, near);
      return;
    }
    for (int z = corner.z; z < end.z; ++z) {
      for (int y = corner.y; y < end.y; ++y) {
        for (int x = corner.x; x < end.x; ++x) {
          grid.values[grid.index({x, y, z})] = crosses ? sample(grid.position({x, y, z}), near) : distance;
        }
      }
    }
  }

  [[nodiscard]] float sample(vec3 at, const Steps& steps) const {
    float distance = far_away;
    for (const Step* step : steps) distance = applied(*step, distance, step->shape(at));
    if (relief && glm::abs(distance) < 4 * grid.cell) distance -= relief(at);
    return distance;
  }
};

Shape curve(const std::vector<vec4>& path) {
  const int count = 4 * (static_cast<int>(path.size()) - 1);
  std::vector<Shape> limbs;
  limbs.reserve(count);
  for (int i = 0; i < count; ++i)
    limbs.push_back(limb(along(path, fraction(i, count)), along(path, fraction(i + 1, count))));
  return [limbs = std::move(limbs)](vec3 at) {
    float nearest = far_away;
    for (const Shape& piece : limbs) nearest = glm::min(nearest, piece(at));
    return nearest;
  };
}

}  // namespace

Shape ball(vec3 centre, float radius) {
  return [=](vec3 at) { return glm::distance(at, centre) - radius; };
}

Shape ellipsoid(vec3 centre, vec3 radii) {
  return [=](vec3 at) {
    const vec3 unit = (at - centre) / radii + 1e-6F;
    const float length = glm::length(unit);
    return length * (length - 1) / glm::length(unit / radii);
  };
}

Shape limb(vec4 from, vec4 to) {
  const vec3 axis = to - from;
  const vec3 share_per_metre = axis / glm::max(glm::dot(axis, axis), 1e-12F);
  return [=](vec3 at) {
    const vec3 offset = at - vec3(from);
    const float share = glm::clamp(glm::dot(offset, share_per_metre), 0.0F, 1.0F);
    return glm::length(offset - axis * share) - glm::mix(from.w, to.w, share);
  };
}

Shape rounded_box(vec3 centre, vec3 half_size, float rounding) {
  return [=](vec3 at) {
    const vec3 outside = glm::abs(at - centre) - half_size + rounding;
    const float inside = glm::min(glm::max(outside.x, glm::max(outside.y, outside.z)), 0.0F);
    return glm::length(glm::max(outside, 0.0F)) + inside - rounding;
  };
}

Shape beyond(vec3 point, vec3 normal) {
  return [point, unit = glm::normalize(normal)](vec3 at) { return glm::dot(point - at, unit); };
}

Shape placed(Shape shape, const mat4& place) {
  return [shape = std::move(shape), back = glm::inverse(place)](vec3 at) { return shape(back * vec4(at, 1)); };
}

Shape paired(Shape shape) {
  return [shape = std::move(shape)](vec3 at) { return shape({glm::abs(at.x), at.y, at.z}); };
}

void Sculpture::add(Shape shape, float blend) {
  steps_.push_back({.shape = std::move(shape), .blend = blend});
}

void Sculpture::carve(Shape shape, float blend) {
  steps_.push_back({.shape = std::move(shape), .blend = blend, .carves = true});
}

void Sculpture::add_curve(const std::vector<vec4>& path, float blend) {
  add(curve(path), blend);
}

void Sculpture::carve_curve(const std::vector<vec4>& path, float blend) {
  carve(curve(path), blend);
}

Mesh Sculpture::meshed(vec3 low, vec3 high, float cell, std::size_t triangles) const {
  Grid grid{.origin = low, .cell = cell, .size = ivec3(glm::ceil((high - low) / cell)) + 1};
  grid.values.resize(grid.index(grid.size - 1) + 1);
  Steps steps;
  for (const Step& step : steps_) steps.push_back(&step);
  int side = 4;
  while (glm::any(glm::greaterThan(grid.size, ivec3(side)))) side *= 2;
  Sampler{.grid = grid, .relief = relief_}.fill(ivec3(0), side, steps);
  return simplified(surface_of(grid), triangles);
}

}  // namespace rushlight::kit
