#include <cmath>
#include <numbers>

#include "commands.hpp"
#include "defaults.hpp"

namespace rushlight::cli {

namespace {

/// A still camera would flatter every cache and history. This one keeps looking at much the same things.
double sway_degrees(double seconds) {
  constexpr double amplitude = 10;
  constexpr double period_seconds = 4;
  return amplitude * std::sin(2 * std::numbers::pi * seconds / period_seconds);
}

}  // namespace

void bench(const BenchOptions& options, Console& console) {
  Shot shot(options.shot, Framing::whole_clip, console.log());
  const int frames = options.timing.frames.value_or(defaults_for(shot.device()).timed_frames);
  const Timings timings = time_frames(shot.device(), shot.view(), shot.size(), options.timing, [&](int frame) {
    shot.pose(frame, options.shot.turntable ? 360.0 * frame / frames : sway_degrees(frame / options.shot.fps));
  });

  console.throw_if_failed();
  if (options.json) {
    print_timings_as_json(timings);
  } else {
    print_timings_as_table(timings);
  }
}

}  // namespace rushlight::cli
