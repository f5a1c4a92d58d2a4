#include "graph/plan.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <ranges>

namespace rushlight::graph {
namespace {

using Passes = std::vector<std::vector<Use>>;
using Levels = std::vector<std::vector<uint>>;
using enum Access;

constexpr ResourceTraits kept{.outlives_frame = true};
constexpr ResourceTraits scratch{.room = {.bytes = 1 << 20}};

Levels levels_of(const Plan& plan) {
  return plan.levels | std::views::transform(&Level::passes) | std::ranges::to<Levels>();
}

TEST(Plan, DropsAChainOfPassesThatNothingReads) {
  const Passes passes{{{0, write}}, {{0, read}, {1, write}}, {{2, write}}};
  EXPECT_EQ(levels_of(make_plan(passes, std::vector{scratch, scratch, kept})), (Levels{{2}}));
}

TEST(Plan, PassesThatOnlyMergeShareOneBarrier) {
  const Passes passes{{{0, write}}, {{0, merge}}, {{0, merge}}, {{0, read}, {1, write}}};
  EXPECT_EQ(levels_of(make_plan(passes, std::vector{scratch, kept})), (Levels{{0}, {1, 2}, {3}}));
}

TEST(Plan, AChainOfImagesNeedsOnlyTwo) {
  const Passes passes{{{0, write}}, {{0, read}, {1, write}}, {{1, read}, {2, write}}, {{2, read}, {3, write}}};
  const Plan plan = make_plan(passes, std::vector{scratch, scratch, scratch, kept});
  EXPECT_EQ(plan.block_bytes, std::vector<std::uint64_t>(2, scratch.room.bytes));
  EXPECT_EQ(plan.places[0], plan.places[2]);
  EXPECT_EQ(plan.places[3], std::nullopt);
}

TEST(Plan, SmallImagesTakeOverTheMemoryOfALargeOne) {
  constexpr ResourceTraits quarter{.room = {.bytes = scratch.room.bytes / 4}};
  const Passes passes{{{0, write}, {5, write}}, {{1, write}, {2, write}, {3, write}, {4, write}, {5, write}}};
  const Plan plan = make_plan(passes, std::vector{scratch, quarter, quarter, quarter, quarter, kept});
  EXPECT_EQ(plan.block_bytes, std::vector{scratch.room.bytes});
}

TEST(Plan, ALenderTakesGuestsOneAtATimeUntilItsOwnFirstUse) {
  constexpr uint lender = 4;
  constexpr ResourceTraits guest{.room = scratch.room, .lender = lender};
  const Passes passes{{{0, write}},
                      {{0, read}, {1, write}},
                      {{1, read}, {2, write}},
                      {{2, read}, {3, write}},
                      {{3, read}, {lender, write}}};
  const Plan plan = make_plan(passes, std::vector{guest, guest, guest, guest, kept});
  EXPECT_EQ(plan.guests | std::views::transform(&Guest::resource) | std::ranges::to<std::vector>(),
            (std::vector<uint>{0, 2}));
  EXPECT_EQ(plan.block_bytes, std::vector{scratch.room.bytes});
  EXPECT_EQ(plan.places[0], std::nullopt);
  EXPECT_NE(plan.places[3], std::nullopt);
}

TEST(Plan, AGuestThatLivesIntoItsLendersFirstUseHasMemoryOfItsOwn) {
  const Passes passes{{{0, write}}, {{0, read}, {1, write}}};
  const Plan plan = make_plan(passes, std::vector{ResourceTraits{.room = scratch.room, .lender = 1}, kept});
  EXPECT_TRUE(plan.guests.empty());
  EXPECT_NE(plan.places[0], std::nullopt);
}

/// Every pass writes a kept resource of its own, so all of them run.
struct RandomGraph {
  static constexpr uint shared_count = 12;
  static constexpr uint pass_count = 20;

  explicit RandomGraph(uint seed) : level_of(pass_count) {
    std::mt19937 random(seed);
    const auto below = [&](uint limit) { return static_cast<uint>(random() % limit); };
    for (uint resource = 0; resource < shared_count; ++resource) {
      resources.push_back({.outlives_frame = below(8) == 0,
                           .room = {.bytes = 1 + below(1U << below(24)), .alignment = 1U << below(17)}});
    }
    for (uint pass = 0; pass < pass_count; ++pass) {
      const uint first = below(shared_count - 1);
      passes.push_back({{first, Access(below(3))}, {first + 1, Access(below(3))}, {shared_count + pass, write}});
      resources.push_back(kept);
    }
    plan = make_plan(passes, resources);
    for (uint level = 0; level < plan.levels.size(); ++level) {
      for (const uint pass : plan.levels[level].passes) level_of[pass] = level;
    }
  }

  void expect_safe(uint earlier, const Use& a, uint later, const Use& b) const {
    const bool conflict = a.access != b.access || a.access == write;
    if (a.resource == b.resource && conflict) {
      EXPECT_LT(level_of[earlier], level_of[later]);
    }
    if (a.resource != b.resource && share_memory(a.resource, b.resource)) {
      EXPECT_TRUE(ends_before(a.resource, b.resource) || ends_before(b.resource, a.resource));
    }
  }

  void expect_well_placed(uint resource) const {
    const std::optional<Place>& place = plan.places[resource];
    ASSERT_EQ(place.has_value(), !levels_using(resource).empty());
    if (!place) return;
    const Room& room = resources[resource].room;
    EXPECT_EQ(place->offset % room.alignment, 0U);
    EXPECT_LE(place->offset + room.bytes, plan.block_bytes.at(place->block));
    EXPECT_TRUE(std::ranges::contains(plan.levels[std::ranges::min(levels_using(resource))].births, resource));
  }

  [[nodiscard]] bool share_memory(uint a, uint b) const {
    const auto starts_before_end = [&](uint one, uint other) {
      return plan.places[one]->offset < plan.places[other]->offset + resources[other].room.bytes;
    };
    return plan.places[a]->block == plan.places[b]->block && starts_before_end(a, b) && starts_before_end(b, a);
  }

  [[nodiscard]] std::vector<uint> levels_using(uint resource) const {
    std::vector<uint> levels;
    for (uint pass = 0; pass < pass_count; ++pass) {
      if (std::ranges::contains(passes[pass], resource, &Use::resource)) levels.push_back(level_of[pass]);
    }
    return levels;
  }

  [[nodiscard]] bool ends_before(uint a, uint b) const {
    return !resources[a].outlives_frame && std::ranges::max(levels_using(a)) < std::ranges::min(levels_using(b));
  }

  Passes passes;
  std::vector<ResourceTraits> resources;
  Plan plan;
  std::vector<uint> level_of;
};

TEST(Plan, RandomGraphsHaveNoHazardAndNoSharedMemoryInUseTwice) {
  for (uint seed = 0; seed < 50; ++seed) {
    const RandomGraph graph(seed);
    for (uint resource = 0; resource < RandomGraph::shared_count; ++resource) graph.expect_well_placed(resource);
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
