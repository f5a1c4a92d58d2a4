#include "passes/terrain_layers/pieces.hpp"

#include <algorithm>
#include <cmath>

namespace rushlight::passes {
namespace {

constexpr double radians_per_piece = 0.05;
/// At a sharper corner than this allows, the pieces' outer edges part.
constexpr double longest_mitre = 4;

dvec2 across(dvec2 direction) {
  return {direction.y, -direction.x};
}

dvec2 direction_after(std::span<const dvec2> line, std::size_t point) {
  return glm::normalize(line[point + 1] - line[point]);
}

/// Half way between the directions before a point and after it.
dvec2 heading_at(std::span<const dvec2> line, std::size_t point) {
  const dvec2 before = direction_after(line, std::max<std::size_t>(point, 1) - 1);
  const dvec2 sum = before + direction_after(line, std::min(point, line.size() - 2));
  return glm::length(sum) > 1e-6 ? glm::normalize(sum) : across(before);
}

double angle_between(dvec2 a, dvec2 b) {
  return std::acos(std::clamp(glm::dot(a, b), -1.0, 1.0));
}

double mitre_of(dvec2 direction, dvec2 heading) {
  return -glm::dot(across(direction), heading) / std::max(glm::dot(direction, heading), 1 / longest_mitre);
}

}  // namespace

std::vector<dvec2> smooth_curve(std::span<const dvec2> points, std::size_t most_pieces) {
  std::vector<dvec2> line{points.front()};
  for (std::size_t from = 0; from + 1 < points.size() && line.size() <= most_pieces + 1; ++from) {
    const dvec2 chord = direction_after(points, from);
    const dvec2 leaves = heading_at(points, from);
    const dvec2 arrives = heading_at(points, from + 1);
    const double turn = angle_between(leaves, chord) + angle_between(chord, arrives);
    const int steps = 1 + static_cast<int>(turn / radians_per_piece);
    const double length = glm::distance(points[from], points[from + 1]);
    for (int step = 1; step <= steps; ++step) {
      // A cubic Hermite curve, as what it adds to the chord.
      const double t = static_cast<double>(step) / steps;
      const dvec2 bend = t * (1 - t) * ((1 - t) * (leaves - chord) - t * (arrives - chord));
      line.push_back(points[from] + (chord * t + bend) * length);
    }
  }
  return line;
}

std::vector<PlacedPiece> pieces_along(std::span<const dvec2> line, const DecalPiece& look) {
  std::vector<double> distances{0};
  for (std::size_t point = 1; point < line.size(); ++point) {
    distances.push_back(distances.back() + glm::distance(line[point - 1], line[point]));
  }

  std::vector<PlacedPiece> pieces;
  for (std::size_t from = 0; from + 1 < line.size(); ++from) {
    const dvec2 direction = direction_after(line, from);
    const dvec2 mitres(mitre_of(direction, heading_at(line, from)), mitre_of(direction, heading_at(line, from + 1)));
    DecalPiece data = look;
    data.direction = direction;
    data.mitres = mitres;
    data.span = static_cast<float>(distances[from + 1] - distances[from]);
    data.before = static_cast<float>(distances[from]);
    data.after = static_cast<float>(distances.back() - distances[from + 1]);
    // Only a map that repeats passes 1, so dropping whole repeats changes nothing but the precision.
    data.first_v = static_cast<float>(std::fmod(distances[from] * look.uv_per_metre.y, 1.0));

    const dvec2 start_reach = glm::abs(across(direction) + direction * mitres.x) * (look.width / 2.0);
    const dvec2 end_reach = glm::abs(across(direction) + direction * mitres.y) * (look.width / 2.0);
    pieces.push_back({.data = data,
                      .start = line[from],
                      .low = glm::min(line[from] - start_reach, line[from + 1] - end_reach),
                      .high = glm::max(line[from] + start_reach, line[from + 1] + end_reach)});
  }
  return pieces;
}

}  // namespace rushlight::passes
