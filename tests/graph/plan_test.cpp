#include "graph/plan.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace rushlight::graph {
namespace {

using Passes = std::vector<std::vector<Use>>;
using Levels = std::vector<std::vector<uint>>;
using enum Access;

constexpr ResourceTraits kept{.outlives_frame = true};
constexpr ResourceTraits pooled{.pool = 0};

TEST(Plan, DropsAChainOfPassesThatNothingReads) {
  const Passes passes{{{0, write}}, {{0, read}, {1, write}}, {{2, write}}};
  EXPECT_EQ(make_plan(passes, std::vector{pooled, pooled, kept}).levels, (Levels{{2}}));
}

TEST(Plan, PassesThatOnlyMergeShareOneBarrier) {
  const Passes passes{{{0, write}}, {{0, merge}}, {{0, merge}}, {{0, read}, {1, write}}};
  EXPECT_EQ(make_plan(passes, std::vector{pooled, kept}).levels, (Levels{{0}, {1, 2}, {3}}));
}

TEST(Plan, AChainOfImagesNeedsOnlyTwo) {
  const Passes passes{{{0, write}}, {{0, read}, {1, write}}, {{1, read}, {2, write}}, {{2, read}, {3, write}}};
  const Plan plan = make_plan(passes, std::vector{pooled, pooled, pooled, kept});
  EXPECT_EQ(plan.pool_member, (std::vector<std::optional<uint>>{0, 1, 0, std::nullopt}));
}

/// Every pass writes a kept resource of its own, so all of them run.
struct RandomGraph {
  static constexpr uint shared_count = 12;
  static constexpr uint pass_count = 20;

  explicit RandomGraph(uint seed) : resources(shared_count, pooled), level_of(pass_count) {
    std::mt19937 random(seed);
    const auto below = [&](uint limit) { return static_cast<uint>(random() % limit); };
    for (uint pass = 0; pass < pass_count; ++pass) {
      const uint first = below(shared_count - 1);
      passes.push_back({{first, Access(below(3))}, {first + 1, Access(below(3))}, {shared_count + pass, write}});
      resources.push_back(kept);
    }
    plan = make_plan(passes, resources);
    for (uint level = 0; level < plan.levels.size(); ++level) {
      for (const uint pass : plan.levels[level]) level_of[pass] = level;
    }
  }

  void expect_safe(uint earlier, const Use& a, uint later, const Use& b) const {
    const bool conflict = a.access != b.access || a.access == write;
    if (a.resource == b.resource && conflict) {
      EXPECT_LT(level_of[earlier], level_of[later]);
    }
    const bool share_memory =
        plan.pool_member[a.resource] && plan.pool_member[a.resource] == plan.pool_member[b.resource];
    if (a.resource != b.resource && share_memory) {
      EXPECT_TRUE(ends_before(a.resource, b.resource) || ends_before(b.resource, a.resource));
    }
  }

  [[nodiscard]] std::vector<uint> levels_using(uint resource) const {
    std::vector<uint> levels;
    for (uint pass = 0; pass < pass_count; ++pass) {
      if (std::ranges::contains(passes[pass], resource, &Use::resource)) levels.push_back(level_of[pass]);
    }
    return levels;
  }

  [[nodiscard]] bool ends_before(uint a, uint b) const {
    return std::ranges::max(levels_using(a)) < std::ranges::min(levels_using(b));
  }

  Passes passes;
  std::vector<ResourceTraits> resources;
  Plan plan;
  std::vector<uint> level_of;
};

TEST(Plan, RandomGraphsHaveNoHazardAndNoSharedMemoryInUseTwice) {
  for (uint seed = 0; seed < 50; ++seed) {
    const RandomGraph graph(seed);
    for (uint later = 0; later < RandomGraph::pass_count; ++later) {
      for (uint earlier = 0; earlier < later; ++earlier) {
        for (uint i = 0; i < 4; ++i) {
          graph.expect_safe(earlier, graph.passes[earlier][i % 2], later, graph.passes[later][i / 2]);
        }
      }
    }
  }
}

}  // namespace
}  // namespace rushlight::graph
