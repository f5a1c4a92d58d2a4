#include "shrine/fire.hpp"

#include "kit/materials.hpp"
#include "kit/noise.hpp"
#include "kit/shapes.hpp"
#include "kit/stone.hpp"

namespace rushlight::shrine {

using namespace kit;

namespace {

constexpr float bowl_height = 1.02F;
constexpr float blaze_height = 0.75F;
constexpr Colour fire_colour{.r = 1, .g = 0.46F, .b = 0.11F};
constexpr Colour candle_colour{.r = 1, .g = 0.56F, .b = 0.18F};

/// Makes V span part of a gradient, short of the ends where a repeating sampler would blend the two.
Mesh within_gradient(Mesh mesh, float from, float to) {
  for (Vertex& vertex : mesh.vertices) {
    vertex.uv = {0.5F, glm::mix(0.06F, 0.94F, glm::mix(from, to, vertex.uv.y))};
  }
  return mesh;
}

/// A tongue of flame whose tip has drifted by `drift`.
Mesh tongue(float radius, float height, vec3 drift, Random& random) {
  std::vector<vec4> path;
  float t = 0;
  for (const float width : {0.4F, 1.0F, 0.75F, 0.35F, 0.02F}) {
    const vec3 flicker = random.in_box({radius, 0, radius}) * t;
    path.emplace_back(vec3(0, height * t, 0) + drift * t + flicker, radius * width);
    t += 0.25F;
  }
  return tube(path, 5, 7);
}

Mesh brazier_frame() {
  Mesh frame =
      lathe({{0, 0.74F}, {0.1F, 0.76F}, {0.26F, 0.86F}, {0.34F, 0.99F}, {0.37F, 1}, {0.33F, 1.01F}, {0, 0.95F}}, 20);
  frame.add(lathe({{0, 0.3F}, {0.05F, 0.42F}, {0.025F, 0.48F}, {0.07F, 0.56F}, {0.03F, 0.62F}, {0.06F, 0.76F}}, 8));
  const mat4 level = tilted(pi / 2, {1, 0, 0});
  frame.add(hoop(0.385F, 0.03F), moved({0, 1.16F, 0}) * level);
  frame.add(hoop(0.14F, 0.035F), moved({0, 0.52F, 0}) * level);

  const Mesh leg = tube({{0.47F, 0.1F, 0, 0.012F},
                         {0.42F, 0.02F, 0, 0.03F},
                         {0.31F, 0.16F, 0, 0.028F},
                         {0.13F, 0.5F, 0, 0.026F},
                         {0.2F, 0.74F, 0, 0.028F},
                         {0.34F, 0.95F, 0, 0.026F}},
                        6, 18);
  const Mesh spike =
      tube({{0.33F, 0.95F, 0, 0.018F}, {0.38F, 1.12F, 0, 0.018F}, {0.4F, 1.26F, 0, 0.016F}, {0.47F, 1.38F, 0, 0.002F}},
           4, 6);
  constexpr int spikes = 9;
  for (int i = 0; i < spikes; ++i) {
    const mat4 turn = turned(2 * pi * static_cast<float>(i) / spikes);
    frame.add(spike, turn);
    if (i % 3 == 0) frame.add(leg, turn);
  }
  return box_mapped(frame);
}

/// Its V runs from 0 at the cold foot to 1 at the rim, through which the flame shines.
Mesh candle(float radius, float height, Random& random) {
  const float seed = random.within(99);
  const std::vector<vec2> profile{{2.1F, 0},      {1.2F, 0.06F}, {1, 0.2F}, {1, 0.65F},
                                  {1.05F, 0.95F}, {0.85F, 1},    {0, 0.94F}};
  Mesh mesh = lathe(profile, 9);
  for (Vertex& vertex : mesh.vertices) {
    const float drip = noise(vertex.position * vec3(2, 1, 2) + seed);
    vertex.uv.y = vertex.position.y;
    vertex.position *= vec3(radius, height, radius) * (1.0F + drip * vec3(0.22F, 0.06F, 0.22F));
  }
  mesh.smooth_normals();
  return within_gradient(mesh, 0, 1);
}

}  // namespace

void Fires::add_blaze(vec3 base, Random& random) {
  const vec3 wind(0.12F, 0, 0.02F);
  for (int i = 0; i < 36; ++i) {
    const vec3 root = random.in_heap(0.26F);
    const float edge = glm::length(root) / 0.26F;
    const float height = blaze_height * random.between(0.45F, 1) * (1 - 0.35F * edge);
    const Mesh flame = tongue(random.between(0.025F, 0.055F), height, wind * height - root * 0.15F, random);
    flames_.add(within_gradient(flame, 0.4F * edge, 1), moved(base + root));
  }
  for (int i = 0; i < 22; ++i) {
    const float height = random.between(0.5F, 1.7F);
    const vec3 place = base + wind * height * 3.0F + random.in_heap(0.1F + 0.22F * height) + vec3(0, height, 0);
    const Mesh spark = tongue(0.005F, random.between(0.02F, 0.06F), random.in_box(vec3(0.02F)), random);
    flames_.add(within_gradient(spark, 0.3F, 0.7F), moved(place));
  }
  for (int i = 0; i < 40; ++i) {
    Mesh coal = shard(random.between(0.05F, 0.08F), random);
    for (Vertex& vertex : coal.vertices) {
      vertex.uv.y = glm::smoothstep(-0.04F, 0.04F, vertex.position.y);
    }
    coals_.add(within_gradient(coal, 0, 1), moved(base + heading(random.angle()) * random.between(0.1F, 0.3F)));
  }
}

void Fires::add_brazier(vec3 foot, double candela, Random& random) {
  iron_.add(brazier_frame(), moved(foot) * turned(random.angle()));
  add_blaze(foot + vec3(0, bowl_height, 0), random);
  const vec3 place = foot + vec3(-0.03F, bowl_height + blaze_height + 0.08F, 0);
  lights_.push_back({.colour = fire_colour, .intensity = candela, .position = to_public(place), .range = 7});
}

void Fires::add_candles(vec3 place, float radius, int count, Random& random) {
  constexpr float golden_angle = 2.39996F;
  const float start = random.angle();
  for (int i = 0; i < count; ++i) {
    const float outward = glm::sqrt(static_cast<float>(i) / static_cast<float>(count));
    const vec3 foot = place + heading(start + golden_angle * static_cast<float>(i)) * radius * outward +
                      random.in_box({0.02F, 0, 0.02F});
    const float height = random.between(0.6F, 1.1F) * glm::mix(0.36F, 0.1F, outward);
    wax_.add(candle(random.between(0.022F, 0.038F), height, random), moved(foot));
    flames_.add(within_gradient(tongue(0.013F, 0.08F, {0.008F, 0, 0}, random), 0, 0.4F),
                moved(foot + vec3(0, height, 0)));
  }
}

void Fires::add_candlelight(vec3 place, double candela) {
  lights_.push_back({.colour = candle_colour, .intensity = candela, .position = to_public(place), .range = 5});
}

void Fires::add_to(Model& model) const {
  model.parts.push_back({materials::iron, iron_});
  model.parts.push_back({materials::coals, coals_});
  model.parts.push_back({materials::wax, wax_});
  model.parts.push_back({materials::candle_flame, flames_});
  for (const Light& light : lights_) model.lamps.push_back({.name = "fire", .light = light});
}

}  // namespace rushlight::shrine
