#include "kit/stone.hpp"

#include "kit/noise.hpp"

namespace rushlight::kit {

namespace {

constexpr float chip_spacing = 0.2F;  // Metres between the places along an edge that can chip.

float wear(float bevel, Random& random) {
  const float depth = random.chance(0.13F) ? random.between(1.8F, 3.6F) : random.between(0.6F, 1.3F);
  return bevel * depth;
}

/// The outline with its corners knocked off and points along its longer edges.
Outline roughened(const Outline& outline, float bevel, Random& random) {
  Outline rough;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const vec2 from = outline[i];
    const vec2 to = outline[(i + 1) % outline.size()];
    const float length = glm::distance(from, to);
    if (length < 6 * bevel) {
      rough.push_back(glm::mix(from, to, 0.5F));
      continue;
    }
    const float start = glm::min(wear(bevel, random) / length, 0.3F);
    const float end = 1 - glm::min(wear(bevel, random) / length, 0.3F);
    const int steps = 1 + static_cast<int>(length / chip_spacing * 0.8F);
    for (int step = 0; step <= steps; ++step) {
      rough.push_back(glm::mix(from, to, glm::mix(start, end, static_cast<float>(step) / static_cast<float>(steps))));
    }
  }
  return rough;
}

/// Closes the first and the last row of a sleeve.
void cap_ends(Mesh& mesh, uint row_length, vec3 first_middle, vec3 last_middle, vec3 colour) {
  const auto middle = static_cast<uint>(mesh.vertices.size());
  const uint last_row = middle - row_length;
  mesh.vertices.push_back({.position = first_middle, .colour = colour});
  mesh.vertices.push_back({.position = last_middle, .colour = colour});
  for (uint here = 0; here < row_length; ++here) {
    const uint next = (here + 1) % row_length;
    mesh.indices.insert(mesh.indices.end(), {middle, next, here, middle + 1, last_row + here, last_row + next});
  }
}

vec3 quarry_tint(Random& random) {
  const vec3 hue = glm::mix(vec3(0.9F, 0.95F, 1), vec3(1, 0.93F, 0.82F), random.between(0, 1));
  return hue * random.between(0.58F, 1);
}

}  // namespace

Outline rectangle(vec2 low, vec2 high) {
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Outline regular_polygon(int sides, float radius) {
  Outline outline;
  for (int side = 0; side < sides; ++side) {
    const float angle = pi * static_cast<float>(2 * side + 1) / static_cast<float>(sides);
    outline.emplace_back(radius * glm::cos(angle), radius * glm::sin(angle));
  }
  return outline;
}

Outline ring_sector(float inner_radius, float outer_radius, float from, float to) {
  const auto ray = [](float angle) { return vec2(glm::cos(angle), glm::sin(angle)); };
  return {ray(from) * inner_radius, ray(from) * outer_radius, ray(to) * outer_radius, ray(to) * inner_radius};
}

Outline clipped(const Outline& outline, vec2 point, vec2 normal) {
  Outline kept;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const vec2 next = outline[(i + 1) % outline.size()];
    const float height = glm::dot(outline[i] - point, normal);
    const float next_height = glm::dot(next - point, normal);
    if (height >= 0) kept.push_back(outline[i]);
    if (height * next_height < 0) kept.push_back(glm::mix(outline[i], next, height / (height - next_height)));
  }
  return kept;
}

vec2 middle_of(const Outline& outline) {
  vec2 sum(0);
  for (const vec2 corner : outline) {
    sum += corner;
  }
  return sum / static_cast<float>(outline.size());
}

float area_of(const Outline& outline) {
  float twice = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    twice += glm::determinant(glm::mat2(outline[i], outline[(i + 1) % outline.size()]));
  }
  return twice / 2;
}

Mesh upright_stone(const Outline& outline, float depth, Random& random, float bevel) {
  const Outline rough = roughened(outline, bevel, random);
  const vec2 middle = middle_of(rough);
  vec2 reach(bevel);
  for (const vec2 point : rough) {
    reach = glm::max(reach, glm::abs(point - middle));
  }

  // Four rows: the back face's edge, the two ends of the sides, and the front face's edge.
  const vec3 tint = quarry_tint(random);
  const auto count = static_cast<uint>(rough.size());
  Mesh mesh{.vertices = std::vector<Vertex>(std::size_t{4} * count)};
  for (uint i = 0; i < count; ++i) {
    for (const bool front : {false, true}) {
      const float chip = glm::min(wear(bevel, random), depth * 0.4F);
      const float side = front ? 1 : -1;
      const vec2 inset = glm::mix(rough[i], middle, glm::min(chip / reach, 0.5F));
      mesh.vertices[(front ? 3 : 0) * count + i] = {.position = vec3(inset, side * depth / 2), .colour = tint};
      mesh.vertices[(front ? 2 : 1) * count + i] = {.position = vec3(rough[i], side * (depth / 2 - chip)),
                                                    .colour = tint};
    }
  }
  mesh.join_rows(count, true);
  cap_ends(mesh, count, vec3(middle, -depth / 2), vec3(middle, depth / 2), tint * random.between(0.75F, 1));

  const vec3 quarry = random.in_box(vec3(50));
  for (Vertex& vertex : mesh.vertices) {
    const vec3 at = vertex.position * 3.0F + quarry;
    vertex.position += vec3(noise(at), noise(at + 7.3F), noise(at - 4.1F)) * bevel * 0.45F;
  }
  mesh.smooth_normals();
  return box_mapped(mesh, vec2(quarry));
}

Mesh flat_stone(const Outline& outline, float bottom, float top, Random& random, float bevel) {
  Mesh mesh;
  mesh.add(upright_stone(outline, top - bottom, random, bevel),
           moved({0, (bottom + top) / 2, 0}) * tilted(-pi / 2, {1, 0, 0}));
  return mesh;
}

Mesh block(vec3 size, Random& random, float bevel) {
  return upright_stone(rectangle(-vec2(size) / 2.0F, vec2(size) / 2.0F), size.z, random, bevel);
}

Mesh shard(float radius, Random& random) {
  constexpr uint corners = 5;
  const vec3 tint = quarry_tint(random);
  Mesh lump;
  for (const float height : {-0.35F, 0.35F}) {
    for (uint corner = 0; corner < corners; ++corner) {
      const vec3 place =
          heading(2 * pi * static_cast<float>(corner) / corners) * (0.8F - height / 2) + vec3(0, height, 0);
      lump.vertices.push_back({.position = (place + random.in_box(vec3(0.24F))) * radius, .colour = tint});
    }
  }
  lump.join_rows(corners, true);
  cap_ends(lump, corners, {0, -0.5F * radius, 0}, {0, 0.5F * radius, 0}, tint);
  // Mapping splits the vertices along the sharper edges, which smoothing afterwards leaves sharp.
  Mesh mesh = box_mapped(lump, vec2(random.in_box(vec3(50))));
  mesh.smooth_normals();
  return mesh;
}

}  // namespace rushlight::kit
