#include <gtest/gtest.h>

#include <array>
#include <set>

#include "passes/probes/schedule.hpp"

namespace rushlight::passes {
namespace {

/// Ten probes in a row, at x = 0.5 to 9.5.
ProbeLayout corridor() {
  return {{}, {{.box = {.max = {.x = 10, .y = 1, .z = 1}}, .spacing = 1}}};
}

TEST(ProbeSchedule, NothingIsDoneTwice) {
  ProbeSchedule schedule(corridor());
  EXPECT_EQ(schedule.all_at_once(3).size(), 1 + 3);
  EXPECT_TRUE(schedule.all_at_once(3).empty());
  schedule.note_light();
  for (const ProbeWork& step : schedule.all_at_once(3)) EXPECT_TRUE(step.irradiance.captured.empty());
}

TEST(ProbeSchedule, ProbesNearAChangeAreDrawnFirstAndNoneStarves) {
  const ProbeLayout layout = corridor();
  ProbeSchedule schedule(layout);
  schedule.all_at_once(1);
  const std::array walker{Sphere{.centre = {7.4, 0.5, 0.5}, .radius = 0.5}};

  std::set<uint> drawn;
  for (int frame = 0; frame < 400; ++frame) {
    schedule.note_geometry(layout, walker);
    const ProbeWork share = schedule.next_share(1, 4);
    ASSERT_EQ(share.irradiance.captured.size(), 1);
    ASSERT_EQ(share.irradiance.relit.size(), 4);
    if (frame == 0) {
      EXPECT_EQ(share.irradiance.captured.front(), 7);
    }
    drawn.insert(share.irradiance.captured.front());
  }
  EXPECT_EQ(drawn.size(), 10);
}

}  // namespace
}  // namespace rushlight::passes
