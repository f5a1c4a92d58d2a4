#include "kit/rocks.hpp"

#include "kit/materials.hpp"
#include "kit/noise.hpp"
#include "kit/patina.hpp"
#include "kit/sculpture.hpp"
#include "kit/shapes.hpp"

namespace rushlight::kit {

Mesh broken_rock(vec3 size, int breaks, std::size_t triangles, Random& random) {
  const float cell = glm::length(size) / 48;
  const vec3 quarry = random.in_box(vec3(50));
  Sculpture rock;
  rock.add(rounded_box({}, size / 2.0F, cell));
  for (int i = 0; i < breaks; ++i) {
    const vec3 facing = random.direction();
    const float farthest = glm::dot(glm::abs(facing), size / 2.0F);
    rock.carve(beyond(facing * farthest * random.between(0.45F, 0.85F), facing), cell * 0.5F);
  }
  rock.emboss([&](vec3 at) { return 0.55F * cell * layered_noise(at / (9 * cell) + quarry, 2); });
  const vec3 reach = size / 2.0F + 3 * cell;
  const Mesh mesh = rock.meshed(-reach, reach, cell, triangles);
  return placed(box_mapped(mesh, vec2(quarry)), mat4(1), vec3(1, 0.96F, 0.9F) * random.between(0.42F, 0.8F));
}

Mesh boulder(vec3 size, std::size_t triangles, Random& random) {
  const float scale = glm::length(size);
  const float cell = scale / 110;
  const vec3 quarry = random.in_box(vec3(50));
  const mat4 bedding = tilted(random.between(0.1F, 0.3F), heading(random.angle()));
  Sculpture rock;
  for (int i = 0; i < 26; ++i) {
    const vec3 half = size * (vec3(0.25F, 0.15F, 0.25F) + random.in_box(vec3(0.09F)));
    const vec3 middle = random.in_box(size * 0.47F - half);
    rock.add(placed(rounded_box({}, half, cell), moved(middle) * bedding * turned(random.within(0.5F))));
  }
  for (int i = 0; i < 12; ++i) {
    const vec3 facing = random.direction();
    rock.carve(beyond(facing * glm::length(facing * size) * random.between(0.44F, 0.56F), facing));
  }
  rock.emboss([&](vec3 at) {
    const vec3 bedded = vec3(bedding * vec4(at / scale, 0)) + quarry;
    const float joints = glm::smoothstep(0.13F, 0.0F, glm::abs(noise(bedded * vec3(2, 13, 2))));
    return cell * (0.8F * layered_noise(bedded * vec3(9, 12, 9), 3) - 1.1F * joints);
  });
  const vec3 reach = size / 2.0F + 0.1F * scale;
  return box_mapped(dirtied(rock.meshed(-reach, reach, cell, triangles), 9 * cell, vec3(0.3F)), vec2(quarry));
}

Model rubble_heap(float radius, float height, Random& random) {
  const float seed = random.within(99);
  const auto ground = [&](vec3 at) {
    const float spread = glm::length(at) / radius + 0.18F * noise(at * 1.5F + seed);
    return height * glm::smoothstep(1.0F, -0.1F, spread) + 0.03F * noise(at * 6.0F) - 0.05F;
  };
  const Mesh mound = sheet(30, 30, [&](float u, float v) {
    const vec3 at = vec3(2 * u - 1, 0, 1 - 2 * v) * radius * 1.1F;
    return Vertex{.position = at + vec3(0, ground(at), 0), .uv = {at.x, at.z}};
  });
  Model heap{.parts = {{materials::earth, mound}}};

  const auto drop = [&](vec3 size, int breaks, std::size_t triangles, float per_square_metre, float spread) {
    std::vector<Mesh> rocks(4);
    for (Mesh& rock : rocks) rock = broken_rock(size * (1.0F + random.in_box(vec3(0.25F))), breaks, triangles, random);
    std::vector<mat4> places(static_cast<std::size_t>(per_square_metre * pi * radius * radius));
    for (mat4& place : places) {
      vec3 at = random.in_heap(radius * spread);
      at.y = glm::max(ground(at), 0.0F);
      const float lean = random.within(0.15F + glm::min(4 * at.y, 0.7F));
      const float facing = random.angle();
      place = moved(at + vec3(0, size.y * 0.25F, 0)) * turned(facing) * tilted(lean, {1, 0, 1}) *
              scaled(vec3(random.between(0.6F, 1.15F)));
    }
    heap.add(scattered(materials::stone, rocks, places, random));
  };
  drop({0.55F, 0.28F, 0.34F}, 4, 500, 2.6F, 0.95F);
  drop({0.27F, 0.16F, 0.2F}, 12, 200, 14, 1.1F);
  drop({0.1F, 0.055F, 0.08F}, 12, 60, 55, 1.5F);
  return heap;
}

Model scattered(const Material& material, const std::vector<Mesh>& meshes, const std::vector<mat4>& places,
                Random& random) {
  Model model;
  for (const Mesh& mesh : meshes) model.parts.push_back({.material = material, .mesh = mesh, .copies = {}});
  for (const mat4& place : places) model.parts[random.below(meshes.size())].copies.push_back(place);
  return model;
}

}  // namespace rushlight::kit
