#include "kit/plants.hpp"

#include "kit/shapes.hpp"

namespace rushlight::kit {

namespace {

struct Bough {
  vec3 start{};
  vec3 direction{0, 1, 0};
  float length = 1;
  float radius = 0.1F;
  uint forks_left = 0;
};

void grow(Mesh& tree, const Bough& bough, Random& random) {
  constexpr int bends = 4;
  const float end_radius = bough.radius * (bough.forks_left > 0 ? 0.62F : 0.2F);
  std::vector<vec4> path{vec4(bough.start, bough.radius)};
  vec3 direction = bough.direction;
  for (int bend = 1; bend <= bends; ++bend) {
    direction = glm::normalize(direction + random.in_box(vec3(0.36F)) + vec3(0, 0.06F, 0));
    path.emplace_back(vec3(path.back()) + direction * (bough.length / bends),
                      glm::mix(bough.radius, end_radius, static_cast<float>(bend) / bends));
  }
  tree.add(tube(path, 3 + bough.forks_left, bends + bough.forks_left));
  if (bough.forks_left == 0) return;

  for (const int joint : {bends, bends - 1, bends - 2}) {
    const bool leads = joint == bends;
    const vec3 aside = glm::normalize(glm::cross(direction, random.in_box(vec3(1))));
    grow(tree,
         {.start = path[joint],
          .direction = glm::normalize(direction + aside * (leads ? 0.25F : 1.1F)),
          .length = bough.length * random.between(0.58F, 0.8F),
          .radius = path[joint].w * (leads ? 1 : 0.62F),
          .forks_left = bough.forks_left - 1},
         random);
  }
}

}  // namespace

Mesh grass_tuft(float height, Random& random) {
  const vec3 colour = glm::mix(vec3(0.1F, 0.15F, 0.05F), vec3(0.3F, 0.26F, 0.12F), random.between(0, 1));
  Mesh tuft;
  for (int i = 0; i < 8; ++i) {
    const float length = height * random.between(0.5F, 1);
    const float droop = random.between(0.25F, 1);
    const Mesh blade = sheet(1, 2, [&](float u, float v) {
      return Vertex{.position = {(u - 0.5F) * 0.024F * (1.05F - v * v), length * v * (1 - 0.35F * droop * v),
                                 -length * droop * v * v},
                    .colour = colour * (0.5F + 0.7F * v)};
    });
    const mat4 place = moved(random.in_heap(0.09F));
    tuft.add(blade, place * turned(random.angle()));
  }
  return tuft;
}

Mesh leaf(float length) {
  Mesh mesh{.indices = {0, 1, 2, 0, 2, 3}};
  for (const vec3 corner : {vec3(0), vec3(-0.42F, -0.3F, 0.14F), vec3(0, -1, 0), vec3(0.42F, -0.3F, 0.14F)}) {
    mesh.vertices.push_back({.position = corner * length});
  }
  mesh.smooth_normals();
  return mesh;
}

Mesh ivy(float height, Random& random) {
  constexpr float step = 0.035F;
  Mesh mesh;
  for (int stem = 0; stem < 7; ++stem) {
    const int leaves = static_cast<int>(height * random.between(0.35F, 1) / step);
    vec3 tip(random.within(0.3F), 0, 0.07F);
    float lean = random.within(0.4F);
    for (int i = 0; i < leaves; ++i) {
      lean = lean * 0.93F + random.within(0.22F);
      tip += vec3(glm::sin(lean), glm::cos(lean), 0) * step;
      const mat4 place = moved(tip + random.in_box({0.11F, 0.05F, 0.04F}));
      const mat4 swing = tilted(random.within(1), {0, 0, 1});
      const mat4 lift = tilted(-random.between(0.2F, 1), {1, 0, 0});
      const vec3 colour = glm::mix(vec3(0.03F, 0.07F, 0.025F), vec3(0.11F, 0.15F, 0.04F), random.between(0, 1));
      mesh.add(leaf(random.between(0.08F, 0.15F)), place * swing * lift, colour);
    }
  }
  return mesh;
}

Mesh dead_tree(float height, Random& random) {
  const float girth = height * 0.045F;
  Mesh tree;
  grow(tree, {.start = {0, -0.2F, 0}, .length = height * 0.42F, .radius = girth, .forks_left = 4}, random);
  for (int root = 0; root < 6; ++root) {
    const std::vector<vec4> path{vec4(0, 3, 0, 0.6F), vec4(1.2F, 0.8F, 0, 0.55F),
                                 vec4(3, 0.1F, random.within(0.8F), 0.3F),
                                 vec4(5.5F, -0.4F, random.within(1.5F), 0.12F)};
    tree.add(tube(path, 6, 8), turned(static_cast<float>(root) + random.within(0.3F)) * scaled(vec3(girth)));
  }
  return box_mapped(tree);
}

}  // namespace rushlight::kit
