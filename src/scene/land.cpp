#include "scene/land.hpp"

#include <array>
#include <bit>

namespace rushlight::scene {
namespace {

/// A square of the field, in the search for the nearest.
struct Square {
  dvec2 first{};  ///< In samples.
  double side = 0;
  double distance = std::numeric_limits<double>::infinity();
};

Square square_at(const Land& land, dvec3 point, dvec2 first, double side) {
  const dvec2 last = land.field->last_place();
  if (first.x >= last.x || first.y >= last.y) return {};
  const dvec2 origin = place_of(land.corner);
  const Box box = land.box_over(origin + first * land.spacing, origin + glm::min(first + side, last) * land.spacing);
  return {.first = first, .side = side, .distance = glm::distance(point, glm::clamp(point, box.min, box.max))};
}

/// Branch and bound: gives the distance to the nearest small square within `square`, or `best` if that is less.
double nearest_in(const Land& land, dvec3 point, const Square& square, double best) {
  constexpr double smallest_side = 4;
  if (square.distance >= best) return best;
  if (square.side <= smallest_side) return square.distance;

  const double half = square.side / 2;
  std::array<Square, 4> quarters;
  for (int i = 0; i < 4; ++i) {
    quarters.at(i) = square_at(land, point, square.first + half * dvec2(ivec2(i % 2, i / 2)), half);
  }
  std::ranges::sort(quarters, {}, &Square::distance);
  for (const Square& quarter : quarters) best = nearest_in(land, point, quarter, best);
  return best;
}

}  // namespace

double red_at(const Image& image, dvec2 uv) {
  const std::size_t stride = image.packing == Packing::r8 ? 1 : 4;
  const auto red = [&](uint x, uint y) { return image.rgba[(std::size_t{y} * image.size.x + x) * stride] / 255.0; };
  const dvec2 place = glm::clamp(uv * dvec2(image.size) - 0.5, dvec2(0), dvec2(image.size - 1U));
  const uvec2 first(place);
  const uvec2 second = glm::min(first + 1U, image.size - 1U);
  const dvec2 share = place - dvec2(first);
  return glm::mix(glm::mix(red(first.x, first.y), red(second.x, first.y), share.x),
                  glm::mix(red(first.x, second.y), red(second.x, second.y), share.x), share.y);
}

double Land::height_at(dvec2 place) const {
  return corner.y + scale * field->at((place - place_of(corner)) / spacing).value;
}

GroundPoint Land::at(dvec2 place) const {
  const HeightField::Point point = field->at((place - place_of(corner)) / spacing);
  const dvec2 slope = point.slope * scale / spacing;
  return {.height = corner.y + scale * point.value,
          .normal = to_public(glm::normalize(dvec3(-slope.x, 1, -slope.y))),
          .soft_depth = trails.depth * (trail_mask ? red_at(*trail_mask, uv_of(place)) : 1)};
}

Box Land::box_over(dvec2 low, dvec2 high) const {
  const Span span = field->span_in((low - place_of(corner)) / spacing, (high - place_of(corner)) / spacing);
  return {.min = {low.x, corner.y + scale * span.least, low.y}, .max = {high.x, corner.y + scale * span.most, high.y}};
}

Box Land::with_trails(Box untrodden) const {
  untrodden.min.y -= trails.depth;
  untrodden.max.y += trails.depth;
  return untrodden;
}

Box Land::bounds() const {
  return with_trails({.min = corner + dvec3(0, scale * field->span().least, 0),
                      .max = corner + dvec3(extent().x, scale * field->span().most, extent().y)});
}

double Land::distance_from(dvec3 point) const {
  const uvec2 size = field->samples().size;
  const Square whole = square_at(*this, point, {}, std::bit_ceil(std::max(size.x, size.y)));
  return nearest_in(*this, point, whole, std::numeric_limits<double>::infinity());
}

}  // namespace rushlight::scene
