#include "kit/stone.hpp"

#include "kit/noise.hpp"

namespace rushlight::kit {

namespace {

constexpr float spacing_in_bevels = 4.5F;  // Between the places along an edge that can chip.

/// How far an edge has worn back, in bevels: a little everywhere, and deeply where a chip has come away.
float wear(vec3 at) {
  return 0.75F + 0.4F * noise(at * 14.0F) + 3 * glm::smoothstep(0.3F, 0.8F, noise(at * 6.0F + 31.0F));
}

/// The outline with its corners knocked off and points along its longer edges.
Outline roughened(const Outline& outline, float bevel, Random& random) {
  const auto knock = [&] { return bevel * (random.chance(0.25F) ? random.between(2, 4) : random.between(0.5F, 1.2F)); };
  Outline rough;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const vec2 from = outline[i];
    const vec2 to = outline[(i + 1) % outline.size()];
    const float length = glm::distance(from, to);
    if (length < 6 * bevel) {
      rough.push_back(glm::mix(from, to, 0.5F));
      continue;
    }
    const float start = glm::min(knock() / length, 0.3F);
    const float end = 1 - glm::min(knock() / length, 0.3F);
    const int steps = 1 + static_cast<int>(length * (end - start) / glm::max(bevel * spacing_in_bevels, 0.09F));
    for (int step = 0; step <= steps; ++step)
      rough.push_back(glm::mix(from, to, glm::mix(start, end, fraction(step, steps))));
  }
  return rough;
}

/// Closes a row of a sleeve with a fan.
void cap(Mesh& mesh, uint first, uint row_length, const Vertex& middle, bool last) {
  const auto hub = static_cast<uint>(mesh.vertices.size());
  mesh.vertices.push_back(middle);
  for (uint i = 0; i < row_length; ++i) {
    const uint here = first + i;
    const uint next = first + (i + 1) % row_length;
    mesh.indices.insert(mesh.indices.end(), {hub, last ? here : next, last ? next : here});
  }
}

vec3 quarry_tint(Random& random) {
  const vec3 hue = glm::mix(vec3(0.9F, 0.95F, 1), vec3(1, 0.93F, 0.82F), random.between(0, 1));
  return hue * random.between(0.52F, 0.92F);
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

Mesh upright_stone(const Outline& outline, float depth, Random& random, float bevel, Faces faces) {
  const Outline rough = roughened(outline, bevel, random);
  const vec2 middle = middle_of(rough);
  vec2 reach(bevel);
  for (const vec2 point : rough) reach = glm::max(reach, glm::abs(point - middle));
  const vec3 tint = quarry_tint(random);
  const vec3 quarry = random.in_box(vec3(50));

  // A row goes round the stone. It is set in from the outline and back from a face by multiples of the wear there.
  Mesh mesh;
  const auto add_row = [&](float side, float set_in, float set_back, float shade) {
    for (const vec2 point : rough) {
      const float chip = glm::min(bevel * wear(vec3(point, side) + quarry), depth * 0.4F);
      const vec2 inset = glm::mix(point, middle, glm::min(set_in * chip / reach, 0.6F));
      mesh.vertices.push_back({.position = vec3(inset, side * (depth / 2 - set_back * chip)), .colour = tint * shade});
    }
  };
  if (faces == Faces::both) add_row(-1, 1, 0, 1);
  add_row(-1, 0, 1, faces == Faces::both ? 0.85F : 0.4F);
  add_row(1, 0, 0.8F, faces == Faces::both ? 0.85F : 0.6F);
  if (faces == Faces::front) add_row(1, 0.7F, 0.12F, 1.12F);
  add_row(1, faces == Faces::both ? 1 : 1.5F, 0, 0.95F);

  const auto count = static_cast<uint>(rough.size());
  const vec3 heart = tint * random.between(0.75F, 1);
  mesh.join_rows(count, true);
  cap(mesh, 3 * count, count, {.position = vec3(middle, depth / 2), .colour = heart}, true);
  if (faces == Faces::both) cap(mesh, 0, count, {.position = vec3(middle, -depth / 2), .colour = heart}, false);

  for (Vertex& vertex : mesh.vertices) {
    const vec3 at = vertex.position * 3.0F + quarry;
    vertex.position += vec3(noise(at), noise(at + 7.3F), noise(at - 4.1F)) * bevel * 0.35F;
  }
  mesh.smooth_normals();
  if (faces == Faces::both) return box_mapped(mesh, vec2(quarry));
  // The sides unfold outwards from the face, so that no seam splits the vertices.
  for (Vertex& vertex : mesh.vertices) {
    const vec2 outward = (vec2(vertex.position) - middle) / reach;
    vertex.uv = vec2(quarry) + vec2(vertex.position) + outward * (depth / 2 - vertex.position.z);
  }
  return mesh;
}

Mesh flat_stone(const Outline& outline, float bottom, float top, Random& random, float bevel, Faces faces) {
  Mesh mesh;
  mesh.add(upright_stone(outline, top - bottom, random, bevel, faces),
           moved({0, (bottom + top) / 2, 0}) * tilted(-pi / 2, {1, 0, 0}));
  return mesh;
}

Mesh slab(const Outline& outline, float depth) {
  Mesh mesh;
  for (const float z : {-depth / 2, depth / 2}) {
    for (const vec2 corner : outline) mesh.vertices.push_back({.position = vec3(corner, z)});
  }
  const auto count = static_cast<uint>(outline.size());
  mesh.join_rows(count, true);
  for (uint i = 1; i + 1 < count; ++i)
    mesh.indices.insert(mesh.indices.end(), {0, i + 1, i, count, count + i, count + i + 1});
  mesh = box_mapped(mesh);
  mesh.smooth_normals();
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
  cap(lump, 0, corners, {.position = {0, -0.5F * radius, 0}, .colour = tint}, false);
  cap(lump, corners, corners, {.position = {0, 0.5F * radius, 0}, .colour = tint}, true);
  // Mapping splits the vertices along the sharper edges, which smoothing afterwards leaves sharp.
  Mesh mesh = box_mapped(lump, vec2(random.in_box(vec3(50))));
  mesh.smooth_normals();
  return mesh;
}

}  // namespace rushlight::kit
