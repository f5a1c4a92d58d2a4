#include "town/house.hpp"

#include "kit/masonry.hpp"
#include "kit/noise.hpp"
#include "kit/patina.hpp"
#include "kit/shapes.hpp"
#include "kit/timber.hpp"
#include "town/materials.hpp"

namespace rushlight::town {

using namespace kit;

namespace {

constexpr float ground_floor = 2.7F;
constexpr float storey = 2.35F;
constexpr float jetty = 0.45F;
constexpr float depth = 7;
constexpr float sill = 0.85F;
constexpr float lintel = 1.95F;
constexpr vec3 tar(0.5F, 0.42F, 0.36F);

/// Walls are drawn in the XY plane, and `wall_` puts them in the house.
class Builder {
 public:
  Builder(const HousePlan& plan, Random& random)
      : plan_(plan), random_(&random), half_(static_cast<float>(plan.bays) * bay_width / 2) {}

  House build() {
    add_ground_floor();
    float level = ground_floor;
    float front = 0;
    for (int floor = 0; floor < plan_.storeys; ++floor, level += storey) {
      add_jetty(level, front += jetty);
      add_storey(moved({-half_, level, front}), 2 * half_, plan_.bays, true);
      add_storey(moved({half_, level, front}) * turned(pi / 2), depth + front, 5, false);
      add_storey(moved({-half_, level, -depth}) * turned(-pi / 2), depth + front, 5, false);
    }
    add_jetty(level, front += jetty / 2);
    add_gable(level, front);
    add_roof(level, front + 0.45F);
    wall_ = moved({half_, 0, -depth}) * turned(pi);
    add_daub(2 * half_, [&](float x) { return level + roof_over(x); });

    const float seed = random_->between(0, 40);
    for (Mesh* mesh : {&stone_, &timber_, &daub_, &roof_, &glass_}) settle(*mesh, seed);
    for (Mesh& pane : panes_) settle(pane, seed);
    return {.shell = {.parts = {{materials::stone, stained(stone_, seed, 0.6F)},
                                {materials::timber, timber_},
                                {materials::daub, stained(daub_, seed, 0.3F)},
                                {materials::shingles, stained(roof_, seed)},
                                {materials::dark_pane, glass_}}},
            .panes = panes_};
  }

 private:
  /// An old frame leans over the street, and nothing in it is level.
  static void settle(Mesh& mesh, float seed) {
    for (Vertex& vertex : mesh.vertices) {
      const vec3 at = vertex.position * 0.22F + seed;
      const float height = glm::max(vertex.position.y - 1.5F, 0.0F);
      vertex.position += 0.035F * height * vec3(0.6F * noise(at), noise(at + 9.0F), 0.6F + 0.6F * noise(at + 17.0F));
    }
  }

  [[nodiscard]] float roof_over(float x) const { return (half_ - glm::abs(x - half_)) * plan_.pitch; }

  void add_beam(vec2 from, vec2 to, float width, float proud = 0) {
    const float z = proud + random_->within(0.012F);
    timber_.add(plank(vec3(from, z), vec3(to, z), {width, 0.13F}, {0, 0, 1}, *random_), wall_, tar);
  }

  /// Boards from X = 0, or to it if `width` is negative.
  void add_boards(const mat4& hinge, float width, float height, int count) {
    const float board = width / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
      const float x = board * (static_cast<float>(i) + 0.5F);
      timber_.add(plank({x, 0, 0}, {x, height, 0}, {glm::abs(board) - 0.01F, 0.035F}, {0, 0, 1}, *random_), hinge);
    }
    for (const float y : {0.2F * height, 0.8F * height}) {
      timber_.add(plank({0, y, 0}, {width, y, 0}, {0.08F, 0.08F}, {0, 0, 1}, *random_), hinge, tar);
    }
  }

  void add_daub(float width, const std::function<float(float x)>& top) {
    const vec2 origin(random_->in_box(vec3(9)));
    const auto point = [&](float u, float v) {
      const vec2 at(u * width, v * top(u * width));
      // Soot gathers under the overhang.
      return Vertex{.position = vec3(at, 0), .uv = origin + at, .colour = plan_.wash * (1 - 0.55F * v * v * v)};
    };
    daub_.add(sheet(14, 5, point), wall_);
  }

  void add_window(vec2 low, vec2 high) {
    const auto pane = [&](float z) {
      const auto corner = [&](float u, float v) {
        return Vertex{.position = vec3(glm::mix(low, high, vec2(u, v)), z), .uv = {u, 1 - v}};
      };
      return placed(sheet(1, 1, corner), wall_);
    };
    glass_.add(pane(0.025F));
    panes_.push_back(pane(0.04F));
    const float middle = (low.x + high.x) / 2;
    add_beam({middle, low.y}, {middle, high.y}, 0.06F);
    add_beam({low.x - 0.1F, low.y}, {high.x + 0.1F, low.y}, 0.1F, 0.08F);
    add_beam({low.x - 0.1F, high.y}, {high.x + 0.1F, high.y}, 0.12F, 0.03F);
    const bool shut = random_->chance(0.25F);
    for (const float side : {1.0F, -1.0F}) {
      if (random_->chance(0.15F)) continue;
      const float swing = shut ? random_->between(0, 0.4F) : random_->between(2.1F, 2.95F);
      const mat4 hinge = wall_ * moved({side > 0 ? low.x : high.x, low.y + 0.05F, 0.13F}) * turned(-side * swing);
      add_boards(hinge * tilted(-side * random_->between(0, 0.09F), {0, 0, 1}), side * (middle - low.x),
                 high.y - low.y - 0.1F, 2);
    }
  }

  void add_storey(const mat4& place, float width, int bays, bool is_front) {
    wall_ = place;
    add_daub(width, [](float) { return storey; });
    for (const float y : {0.1F, sill, storey - 0.1F})
      add_beam({-0.1F, y}, {width + 0.1F, y}, y == sill ? 0.13F : 0.24F, 0.02F);
    const float step = width / static_cast<float>(bays);
    for (int bay = 0; bay <= bays; ++bay) {
      const float left = step * static_cast<float>(bay);
      const float right = left + step;
      add_beam({left, 0}, {left, storey}, bay % bays == 0 ? 0.26F : 0.16F);
      if (bay == bays) break;
      const bool has_window = is_front ? glm::min(bay, bays - 1 - bay) % 2 == 1 : bay == 2;
      if (has_window) {
        add_window({left + 0.08F, sill + 0.05F}, {right - 0.08F, lintel});
        add_beam({left, 0.1F}, {right, sill}, 0.11F);
        add_beam({right, 0.1F}, {left, sill}, 0.11F);
      } else {
        const bool rises = 2 * bay < bays;
        add_beam({rises ? left : right, 0.1F}, {rises ? right : left, storey - 0.1F}, 0.15F);
      }
    }
  }

  /// Joists and a floor that carry the wall above out to `front`.
  void add_jetty(float level, float front) {
    const int joists = 2 * plan_.bays;
    for (int i = 0; i <= joists; ++i) {
      const vec3 end(glm::mix(-half_, half_, fraction(i, joists)), level - 0.1F, front + 0.12F);
      timber_.add(plank(end - vec3(0, 0, 0.8F), end, {0.15F, 0.18F}, {0, 1, 0}, *random_), mat4(1), tar);
      if (i % joists != 0) continue;
      const vec3 foot(end.x, level - 0.95F, front - jetty);
      timber_.add(plank(foot, end - vec3(0, 0, 0.15F), {0.16F, 0.16F}, {1, 0, 0}, *random_), mat4(1), tar);
    }
    const vec3 edge(half_, level, front - jetty / 2);
    timber_.add(plank(edge * vec3(-1, 1, 1), edge, {jetty + 0.1F, 0.05F}, {0, 1, 0}, *random_), mat4(1), tar);
  }

  void add_ground_floor() {
    const Arch door{.span = 1.15F, .sill = -0.3F, .spring = 1.45F, .sharpness = 0.6F};
    Wall front{.length = 2 * half_, .thickness = 0.4F, .base = -0.15F, .faces = Faces::front};
    front.top = [](float) { return ground_floor + 0.3F; };
    Wall flank = front;
    flank.length = depth;
    front.opening = door;
    stone_.add(wall(front, *random_), moved({0, 0, -0.2F}));
    const Mesh side = wall(flank, *random_);
    for (const float x : {-1.0F, 1.0F})
      stone_.add(side, moved({x * (half_ - 0.23F), 0, -depth / 2 - 0.1F}) * turned(x * pi / 2));
    stone_.add(block({1.7F, 0.26F, 0.7F}, *random_), moved({0, 0, 0.15F}));
    add_boards(moved({-0.62F, 0, -0.2F}), 1.24F, 2.3F, 6);
    wall_ = moved({0, 0, 0.02F});
    for (const float x : {-half_ + 0.55F, half_ - 1.35F}) add_window({x, 1.15F}, {x + 0.8F, 2.05F});
    for (const float x : {-0.6F, 0.6F}) add_beam({x, 0.7F}, {-x, random_->between(1.3F, 1.7F)}, 0.15F, -0.1F);
  }

  void add_gable(float level, float front) {
    wall_ = moved({-half_, level, front});
    add_daub(2 * half_, [&](float x) { return roof_over(x) + 0.01F; });
    for (const float y : {0.1F, 1.75F})
      add_beam({y / plan_.pitch - 0.1F, y}, {2 * half_ - y / plan_.pitch + 0.1F, y}, 0.2F, 0.02F);
    for (const float side : {-1.0F, 1.0F}) {
      for (int post = 0; post < plan_.bays / 2; ++post) {
        const float x = half_ + side * (0.5F + 0.85F * static_cast<float>(post));
        add_beam({x, 0}, {x, roof_over(x)}, 0.15F);
      }
      for (const float proud : {0.0F, 0.42F}) {
        add_beam({half_ + side * (half_ + 0.3F), -0.3F * plan_.pitch}, {half_, roof_over(half_)}, 0.28F, proud);
      }
    }
    add_beam({half_, 1.75F}, {half_, roof_over(half_) + 0.8F}, 0.12F, 0.1F);
    add_window({half_ - 0.42F, 0.7F}, {half_ + 0.42F, 1.6F});
  }

  void add_roof(float level, float front) {
    const float run = half_ + 0.35F;
    const float eaves = level + 0.2F - 0.35F * plan_.pitch;
    const vec2 slope(run, run * plan_.pitch);
    roof_.add(shingled(depth + front, slope, 0.34F, *random_), moved({run, eaves, front}) * turned(pi / 2));
    roof_.add(shingled(depth + front, slope, 0.34F, *random_), moved({-run, eaves, -depth}) * turned(-pi / 2));
    vec3 course(random_->within(1), level + roof_over(half_) - 2, random_->between(-4, -1.5F));
    for (int i = 0; i < 9; ++i, course.y += 0.4F) {
      const float width = i == 7 ? 0.95F : 0.75F;
      stone_.add(block({width, 0.4F, width}, *random_, 0.04F), moved(course) * turned(random_->within(0.06F)),
                 vec3(0.6F));
    }
  }

  HousePlan plan_;
  Random* random_;
  float half_;
  mat4 wall_{1};
  Mesh stone_;
  Mesh timber_;
  Mesh daub_;
  Mesh roof_;
  Mesh glass_;
  std::vector<Mesh> panes_;
};

}  // namespace

Mesh shingled(float length, vec2 run_and_rise, float size, Random& random) {
  const vec3 up_slope(0, run_and_rise.y, -run_and_rise.x);
  const vec3 outward = glm::normalize(vec3(0, run_and_rise.x, run_and_rise.y));
  const int rows = static_cast<int>(glm::length(up_slope) / size) + 1;
  const int columns = static_cast<int>(length / size) + 1;
  // The boarding under them keeps the light out.
  Mesh mesh = sheet(6, 4, [&](float u, float v) {
    return Vertex{.position = vec3(u * length, 0, 0) + v * up_slope - 0.03F * outward, .colour = vec3(0.2F)};
  });
  for (int i = 0; i < rows * columns; ++i) {
    if (random.chance(0.025F)) continue;
    const vec2 first(i % columns, i / columns);
    const vec3 slip = random.in_box({0.06F, 0.12F, 0.02F}) + vec3(i / columns % 2 == 0 ? 0.25F : -0.25F, 0, 0.05F);
    const vec2 quarry(random.in_box(vec3(9)));
    const float shade = random.between(0.5F, 1);
    mesh.add(sheet(1, 1, [&](float u, float v) {
      const vec2 at = (first + vec2(slip) + vec2(0.95F * u, 1.2F * v)) / vec2(columns, rows);
      return Vertex{.position = vec3(at.x * length, 0, 0) + at.y * up_slope + outward * slip.z * (1 - v),
                    .uv = quarry + size * vec2(u, v),
                    .colour = vec3(shade * (1 - 0.6F * v))};
    }));
  }
  return mesh;
}

House house(const HousePlan& plan, Random& random) {
  return Builder(plan, random).build();
}

}  // namespace rushlight::town
