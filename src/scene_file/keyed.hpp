#pragma once

#include <algorithm>
#include <concepts>
#include <functional>
#include <vector>

#include "rushlight/scene.hpp"
#include "scene_file/table.hpp"

namespace rushlight::scene_file {

/// Sets something that a whole scene has one of, as it is at a time.
struct Mood {
  std::function<void(Scene&, double seconds)> apply{};
  bool changes = false;
};

/// Reads [section], or several [[section]] that each have a `time`. Each starts from the one before.
/// `read(table, draft)` asks for the keys. `apply(scene, from, to, fraction)` sets a blend of two drafts, and may
/// take the file's time as well.
template <class Draft, class Read, class Apply>
Mood read_keyed(const Value& section, const Read& read, const Apply& apply) {
  std::vector<double> times;
  std::vector<Draft> drafts;
  for (const Value* value : section.one_or_many()) {
    Table table(*value);
    Draft draft = drafts.empty() ? Draft{} : drafts.back();
    double time = 0;
    table.read("time", time);
    read(table, draft);
    table.finish();
    if (!times.empty() && time <= times.back()) {
      value->place.refuse("each [[{}]] needs a time later than the one before", section.key);
    }
    times.push_back(time);
    drafts.push_back(std::move(draft));
  }
  if (drafts.empty()) section.expected("a section");

  const auto at = [=, place = section.place](Scene& scene, double seconds) {
    const auto later = static_cast<std::size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
    const std::size_t from = std::max<std::size_t>(later, 1) - 1;
    const std::size_t to = std::min(later, times.size() - 1);
    const double share = from == to ? 0 : (seconds - times[from]) / (times[to] - times[from]);
    place.blame([&] {
      if constexpr (std::invocable<Apply, Scene&, Draft, Draft, double>) {
        apply(scene, drafts[from], drafts[to], share);
      } else {
        apply(scene, drafts[from], drafts[to], share, seconds);
      }
    });
  };
  return {.apply = at, .changes = times.size() > 1};
}

}  // namespace rushlight::scene_file
