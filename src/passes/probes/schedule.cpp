#include "passes/probes/schedule.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace rushlight::passes {
namespace {

// These bound the memory and the time of one step.
constexpr uint captures_in_step = 64;
constexpr uint relights_in_step = 1024;
constexpr uint reflections_in_step = 8;

/// Relightings of each probe after a change. With an albedo of 0.8 they leave (1 - 0.5 × 0.2)^64, or 0.1%, of it.
constexpr uint rounds_to_settle = 64;

/// More changes than this are taken to be everywhere, which bounds the host's work.
constexpr std::size_t most_changes_weighed = 64;
constexpr float least_change = 1e-4F;

/// Roughly the part of the probe's cube that the changes cover.
float apparent_size(const ProbeSite& site, std::span<const Sphere> changes) {
  double size = least_change;
  for (const Sphere& change : changes) {
    const dvec3 offset = change.centre - site.position;
    const double radius_squared = change.radius * change.radius;
    if (radius_squared > 0) size += radius_squared / (radius_squared + glm::dot(offset, offset));
  }
  return static_cast<float>(std::min(size, 1.0));
}

std::vector<std::vector<uint>> in_steps(const std::vector<uint>& probes, uint step) {
  return std::ranges::to<std::vector<std::vector<uint>>>(std::views::chunk(probes, step));
}

std::vector<uint> numbers_below(std::size_t count) {
  return std::ranges::to<std::vector>(std::views::iota(0U, static_cast<uint>(count)));
}

}  // namespace

void ProbeSchedule::Kind::note(uint probe, float change) {
  if (probe < urgency.size()) urgency[probe] += change;
}

std::vector<uint> ProbeSchedule::Kind::take_most_urgent(std::size_t count) {
  std::vector<uint> probes = numbers_below(urgency.size());
  std::erase_if(probes, [&](uint probe) { return urgency[probe] == 0; });
  count = std::min(count, probes.size());
  std::ranges::partial_sort(probes, probes.begin() + static_cast<std::ptrdiff_t>(count), {},
                            [&](uint probe) { return std::pair(-urgency[probe], probe); });
  probes.resize(count);
  for (const uint probe : probes) urgency[probe] = 0;
  return probes;
}

CubeWork ProbeSchedule::Kind::take_share(uint captures, uint relights) {
  CubeWork work{.captured = take_most_urgent(captures)};
  const auto count = static_cast<uint>(urgency.size());
  for (uint i = std::min({relights, count, relights_left}); i > 0; --i) {
    work.relit.push_back(next_relit);
    next_relit = (next_relit + 1) % count;
    --relights_left;
  }
  return work;
}

ProbeSchedule::ProbeSchedule(const ProbeLayout& layout)
    : irradiance_{.urgency = std::vector<float>(layout.probe_count(), 1)},
      reflections_{.urgency = std::vector<float>(layout.reflection_count(), 1)} {}

void ProbeSchedule::note_geometry(const ProbeLayout& layout, std::optional<std::span<const Sphere>> changes) {
  const bool is_known = changes && changes->size() <= most_changes_weighed;
  for (uint probe = 0; probe < layout.probe_count(); ++probe) {
    const float change = is_known ? apparent_size(layout.sites()[probe], *changes) : 1;
    for (Kind* kind : {&irradiance_, &reflections_}) kind->note(probe, change);
  }
  note_light();
}

void ProbeSchedule::note_probe_moved(uint probe) {
  for (Kind* kind : {&irradiance_, &reflections_}) kind->note(probe, 1);
  note_light();
}

void ProbeSchedule::note_light() {
  is_exact_ = false;
  irradiance_.relights_left = rounds_to_settle * static_cast<uint>(irradiance_.urgency.size());
}

std::vector<ProbeWork> ProbeSchedule::all_at_once(uint bounces) {
  std::vector<ProbeWork> steps;
  if (std::exchange(is_exact_, true)) return steps;
  for (std::vector<uint>& probes : in_steps(irradiance_.take_most_urgent(SIZE_MAX), captures_in_step)) {
    steps.push_back({.irradiance = {.captured = std::move(probes)}});
  }
  for (std::vector<uint>& probes : in_steps(reflections_.take_most_urgent(SIZE_MAX), reflections_in_step)) {
    steps.push_back({.reflections = {.captured = std::move(probes)}});
  }
  for (uint bounce = 0; bounce < bounces; ++bounce) {
    for (std::vector<uint>& probes : in_steps(numbers_below(irradiance_.urgency.size()), relights_in_step)) {
      const bool is_first = bounce == 0;
      steps.push_back({.irradiance = {.relit = std::move(probes)}, .with_lights = is_first, .first_bounce = is_first});
    }
  }
  for (std::vector<uint>& probes : in_steps(numbers_below(reflections_.urgency.size()), reflections_in_step)) {
    steps.push_back({.reflections = {.relit = std::move(probes)}});
  }
  irradiance_.relights_left = 0;
  reflections_.relights_left = 0;
  return steps;
}

ProbeWork ProbeSchedule::next_share(uint captures, uint relights) {
  // Reflections show the bounced light, so they go on until it has settled, and then have a few rounds more.
  constexpr uint last_rounds = 10;
  if (irradiance_.relights_left > 0) {
    reflections_.relights_left = last_rounds * static_cast<uint>(reflections_.urgency.size());
  }
  ProbeWork work{.irradiance = irradiance_.take_share(captures, relights),
                 .reflections = reflections_.take_share(1, 1),
                 .real_time = true};
  if (!work.irradiance.captured.empty() || !work.reflections.captured.empty()) note_light();
  return work;
}

}  // namespace rushlight::passes
