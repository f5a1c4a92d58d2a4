#include "kit/masonry.hpp"
#include "kit/noise.hpp"
#include "kit/paving.hpp"
#include "kit/shapes.hpp"
#include "shrine/shrine.hpp"
#include "shrine/statue.hpp"

namespace rushlight::shrine {

using namespace kit;

namespace {

constexpr vec3 altar_size(2.3F, 0.95F, 1);
constexpr vec3 altar_foot(0, dais_height, 0.2F);
constexpr vec3 crimson(0.115F, 0.008F, 0.009F);
constexpr vec3 bare_thread(0.08F, 0.05F, 0.035F);
constexpr vec3 old_gold(0.22F, 0.14F, 0.04F);

float step_radius(int step) {
  return dais_radius - step_tread * static_cast<float>(step);
}

float step_top(int step) {
  return step_rise * static_cast<float>(step + 1);
}

void build_dais(Site& site, Random& random) {
  const auto lay_ring = [&](float inner, float outer, float top) {
    for (const Outline& flag : ring_of_flags(inner, outer, 0.85F, random)) {
      site.paving.add(flagstone(flag, top, step_rise + 0.04F, 0.14F, random));
    }
  };
  for (int step = 0; step < step_count; ++step) {
    lay_ring(step_radius(step + 1) - 0.12F, step_radius(step), step_top(step));
  }
  lay_ring(1.3F, step_radius(step_count) - 0.12F, dais_height);
  lay_ring(0.1F, 1.3F, dais_height);
  site.earth.add(box_mapped(
      lathe({{dais_radius - 0.3F, 0}, {step_radius(step_count), dais_height - 0.06F}, {0, dais_height - 0.06F}}, 32)));
}

/// A slab on a chest whose front is a row of little arches.
Mesh altar(Random& random) {
  Mesh mesh;
  const auto slab = [&](float inset, float bottom, float top) {
    const vec2 half = vec2(altar_size.x, altar_size.z) / 2.0F - inset;
    return flat_stone(rectangle(-half, half), bottom, top, random);
  };
  mesh.add(slab(0, 0, 0.13F));
  mesh.add(slab(0.17F, 0.13F, 0.74F), mat4(1), vec3(0.55F));
  mesh.add(slab(0.07F, 0.72F, 0.8F));
  mesh.add(slab(0, 0.8F, altar_size.y));

  const Arch niche{.span = 0.4F, .spring = 0.42F};
  const Mesh shaft =
      box_mapped(lathe({{0.06F, 0.13F}, {0.035F, 0.2F}, {0.035F, 0.38F}, {0.06F, 0.43F}, {0, 0.45F}}, 8));
  const Mesh arc = box_mapped(
      tube({vec4(niche.point(0), 0, 0.03F), vec4(niche.point(0.5F), 0, 0.03F), vec4(niche.point(1), 0, 0.03F)}, 6, 6));
  const auto add_niche = [&](const mat4& place) {
    for (const float side : {-1.0F, 1.0F}) {
      mesh.add(arc, place * scaled({side, 1, 1}), vec3(0.8F));
      mesh.add(shaft, place * moved({side * niche.span / 2, 0, 0}), vec3(0.8F));
    }
  };
  for (int i = -2; i <= 2; ++i) {
    add_niche(moved({niche.span * static_cast<float>(i), 0, altar_size.z / 2 - 0.13F}));
  }
  for (const float side : {-1.0F, 1.0F}) {
    add_niche(turned(side * pi / 2) * moved({0, 0, altar_size.x / 2 - 0.13F}));
  }
  return mesh;
}

/// A worn, gold-edged strip of cloth that follows points of (z, y) away from the viewer, and is in tatters where it
/// starts.
Mesh runner(const std::vector<vec2>& path, float width, float tatters) {
  constexpr uint rows_per_point = 6;
  const auto last = static_cast<float>(path.size() - 1);
  return sheet(30, rows_per_point * static_cast<uint>(path.size() - 1), [&](float u, float v) {
    const float torn = tatters * glm::abs(noise({u * 9, 0.5F, width}) + noise({u * 2, 3.5F, width}));
    const float at = glm::max(v * last, torn);
    const auto point = static_cast<std::size_t>(glm::min(at, last - 1));
    const vec2 course = glm::mix(path[point], path[point + 1], at - static_cast<float>(point));
    vec3 position((u - 0.5F) * width, course.y, course.x);
    const float ripple = 1 - glm::abs(noise(position * vec3(3, 1, 1.6F) + position.z));
    position += vec3(0.05F * noise(vec3(course, 0.5F)), vec2(0.06F * ripple * ripple * ripple));

    const float from_edge = (0.5F - glm::abs(u - 0.5F)) * 30;
    const vec3 dye = from_edge > 1.5F && from_edge < 2.5F ? old_gold : crimson;
    const float threadbare = glm::smoothstep(0.2F, 1.0F, noise(position * 1.7F) + 0.5F * noise(position * 11.0F));
    const float grime = 0.8F + 0.45F * noise(position * 2.9F) + 0.25F * noise(position * 9.0F);
    if (from_edge < 0.5F) position.x += 0.05F * noise(position * 8.0F);
    return Vertex{.position = position, .colour = glm::mix(dye, bare_thread, 0.7F * threadbare) * grime};
  });
}

void lay_cloths(Site& site) {
  constexpr float clearance = 0.025F;
  std::vector<vec2> stairs;
  for (int i = 8; i > 0; --i) {
    stairs.emplace_back(dais_radius + 0.42F * static_cast<float>(i), clearance);
  }
  for (int step = 0; step < step_count; ++step) {
    stairs.emplace_back(step_radius(step) + 0.06F, step_top(step - 1) + clearance);
    stairs.emplace_back(step_radius(step), step_top(step) + clearance);
  }
  stairs.insert(stairs.end(), {{1.8F, dais_height + clearance}, {1, dais_height + clearance}});
  site.cloth.add(runner(stairs, 1.35F, 1.6F));

  const float front = altar_size.z / 2 + 0.015F;
  const float top = altar_size.y + 0.01F;
  site.cloth.add(runner({{front, 0.2F}, {front, 0.6F}, {front, top}, {0, top}, {-front, top}}, 0.75F, 0.5F),
                 moved(altar_foot));
}

void raise_statue(Site& site, Random& random) {
  const vec3 foot(0, dais_height, -1.3F);
  float level = 0;
  for (const vec2 radius_and_height : {vec2(0.95F, 0.25F), vec2(0.72F, 0.4F), vec2(0.72F, 0.35F), vec2(0.86F, 0.16F)}) {
    const float top = level + radius_and_height.y;
    site.masonry.add(flat_stone(regular_polygon(8, radius_and_height.x), level, top, random, 0.025F), moved(foot));
    level = top;
  }
  site.statuary.add(mourning_angel(random), moved(foot + vec3(0, level, 0)) * scaled(vec3(1.15F)));
}

void light_fires(Site& site, Random& random) {
  const vec3 altar_top = altar_foot + vec3(0, altar_size.y, 0);
  for (const float side : {-1.0F, 1.0F}) {
    site.fires.add_candles(altar_top + vec3(side * 0.78F, 0, 0), 0.28F, 10, random);
    site.fires.add_candles(altar_foot + vec3(side * 1.45F, 0, 0.65F), 0.3F, 9, random);
    site.fires.add_brazier({side * 2.35F, 0, 3.9F}, 8, random);
  }
  site.fires.add_candlelight(altar_foot + vec3(1.45F, 0.55F, 0.85F), 0.7);
  site.fires.add_candlelight(altar_top + vec3(0.25F, 0.75F, 0.35F), 5);

  for (int i = 0; i < 22; ++i) {
    const int step = i % (step_count - 1);
    const float angle = random.between(0.32F, 1.9F) * (i % 2 == 0 ? 1.0F : -1.0F);
    const vec3 place = heading(angle) * (step_radius(step) - step_tread / 2) + vec3(0, step_top(step), 0);
    site.fires.add_candles(place, 0.13F, 1 + i % 4, random);
  }
  for (const vec3 place : {vec3(-3.9F, 0, 5.9F), vec3(4.1F, 0, 2.7F)}) {
    site.fires.add_candles(place, 0.3F, 11, random);
    site.fires.add_candlelight(place + vec3(0, 0.62F, 0), 0.8);
  }
}

}  // namespace

void build_sanctuary(Site& site) {
  Random random(2);
  build_dais(site, random);
  site.statuary.add(altar(random), moved(altar_foot));
  lay_cloths(site);
  raise_statue(site, random);
  light_fires(site, random);
}

}  // namespace rushlight::shrine
