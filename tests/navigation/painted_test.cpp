#include <numbers>
#include <random>

#include "navigation/measures.hpp"
#include "render/surfaces/painted.hpp"
#include "support/scratch.hpp"

namespace rushlight::test {
namespace {

constexpr double cell = 0.1;
constexpr int mask_side = 50;

/// 15 m square from the origin. Masks meet every 5 m, and tiles every 6.4 m.
Navigation painted_with(const std::vector<Block>& blocks) {
  std::vector<std::vector<Texture>> rows(3);
  for (int index = 0; index < 9; ++index) {
    const ivec2 first = ivec2(index % 3, index / 3) * mask_side;
    rows[index / 3].emplace_back(painted_picture(mask_side, [&](ivec2 texel) {
      return vec4(distance_to(blocks, (dvec2(first + texel) + 0.5) * cell) > 0 ? 1 : 0);
    }));
  }
  return Navigation::painted(rows, {}, cell);
}

/// Along x = 6.4, with gaps of 0.6 m at z = 5 and of 1.6 m at z = 12.8.
std::vector<Block> wall_with_gaps() {
  return {{{6.4, 2.2}, {0.2, 2.5}}, {{6.4, 8.65}, {0.2, 3.35}}, {{6.4, 14.6}, {0.2, 1}}};
}

TEST(PaintedNavigation, DistancesAreExactOnBothSidesOfAWallAndAcrossSeams) {
  const std::vector<Block> blocks{{{6, 5.5}, {1.5, 2}}, {{12.8, 11}, {0.1, 0.7}}, {{1, 13}, {0.5, 0.5}}};
  const Navigation navigation = painted_with(blocks);
  double worst_at_centres = 0;
  double worst_between = 0;
  for (int i = 0; i < 149 * 149; ++i) {
    const auto error_at = [&](dvec2 at) { return std::abs(navigation.distance(at.x, at.y) - distance_to(blocks, at)); };
    const dvec2 centre = (dvec2(i % 149, i / 149) + 0.5) * cell;
    worst_at_centres = std::max(worst_at_centres, error_at(centre));
    worst_between = std::max(worst_between, error_at(centre + cell / 2));
  }
  EXPECT_LT(worst_at_centres, 1e-5);
  EXPECT_LT(worst_between, 0.51 * cell);
  EXPECT_EQ(navigation.distance(-1, 3), 1e6);
  EXPECT_FALSE(navigation.floor_height(3, 3));
}

TEST(PaintedNavigation, APathKeepsItsRadiusFromEveryWallAcrossSeams) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same maze each time.
  const auto cells = [&](int most) { return dvec2{random() % most, random() % most} * cell; };
  std::vector<Block> blocks(24);
  for (Block& block : blocks) block = {.centre = cells(110) + 2.0, .half_size = cells(9) + cell};
  const Navigation navigation = painted_with(blocks);

  int bent = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const dvec2 from = cells(149) + 0.03;
    const dvec2 to = cells(149) + 0.07;
    const double radius = 0.05 + 0.01 * trial;
    const auto path = navigation.find_path({.x = from.x, .z = from.y}, {.x = to.x, .z = to.y}, radius);
    if (!path) continue;
    EXPECT_EQ(path->front(), (Vec3{.x = from.x, .z = from.y}));
    EXPECT_EQ(path->back(), (Vec3{.x = to.x, .z = to.y}));
    EXPECT_GE(clearance_of(*path, blocks), radius) << "in trial " << trial;
    if (path->size() > 2) ++bent;
  }
  EXPECT_GT(bent, 15);
}

TEST(PaintedNavigation, APathRoundAWallIsAsShortAsATautString) {
  constexpr double radius = 0.5;
  const Navigation navigation = painted_with({{{7, 0}, {0.1, 8}}});
  const auto path = navigation.find_path({.x = 2.9, .z = 4}, {.x = 11.1, .z = 4}, radius);
  const double tangent = std::sqrt(32 - radius * radius);
  const double turn = std::numbers::pi / 4 + std::atan(radius / tangent);
  const double shortest = 2 * (tangent + radius * turn) + 0.2;
  EXPECT_GT(length_of(path.value()), shortest);
  EXPECT_LT(length_of(path.value()), 1.02 * shortest);
  EXPECT_LT(path.value().size(), 12);
}

TEST(PaintedNavigation, AGapThatIsNarrowerThanTheAgentIsNotTaken) {
  const Navigation navigation = painted_with(wall_with_gaps());
  const auto path_for = [&](double radius) {
    return navigation.find_path({.x = 3, .z = 5}, {.x = 10, .z = 5}, radius);
  };
  EXPECT_EQ(path_for(0.15).value().size(), 2);
  EXPECT_GT(length_of(path_for(0.31).value()), 15);
  EXPECT_GE(clearance_of(path_for(0.65).value(), wall_with_gaps()), 0.65);
  EXPECT_FALSE(path_for(0.81));
}

TEST(PaintedNavigation, AnUnreachableGoalHasNoPath) {
  const Navigation navigation = painted_with({{{7, 7}, {0.1, 9}}});
  const Vec3 start{.x = 3, .z = 5};
  EXPECT_FALSE(navigation.find_path(start, {.x = 10, .z = 5}, 0));
  EXPECT_FALSE(navigation.find_path(start, {.x = 7, .z = 5}, 0));
  EXPECT_FALSE(navigation.find_path(start, {.x = -1, .z = 5}, 0));
  EXPECT_FALSE(Navigation().find_path(start, start, 0));
  EXPECT_TRUE(navigation.find_path(start, start, 1));
}

TEST(PaintedNavigation, AMaskOfOneKindHasNoEdge) {
  EXPECT_EQ(Navigation::painted({{even(vec4(1))}}, {}, 1).distance(0.5, 0.5), 1e6);
  EXPECT_EQ(Navigation::painted({{even(vec4(0))}}, {}, 1).distance(0.5, 0.5), -1e6);
}

TEST(PaintedNavigation, BadMasksAreRefused) {
  const auto error_for = [](const std::vector<std::vector<Texture>>& rows) {
    return error_of([&] { Navigation::painted(rows, {}, 1); });
  };
  EXPECT_TRUE(error_for({}).contains("needs a mask"));
  EXPECT_TRUE(error_for({{quarters(), even(vec4(1))}}).contains("one size"));
  EXPECT_TRUE(error_for({{quarters(), quarters()}, {quarters()}}).contains("equally many"));
  EXPECT_TRUE(error_for({std::vector(257, quarters())}).contains("4112x16"));
}

}  // namespace
}  // namespace rushlight::test
