#pragma once

#include <optional>
#include <span>
#include <vector>

#include "passes/probes/layout.hpp"
#include "passes/shadows/fit.hpp"

namespace rushlight::passes {

/// What to do to the probes of one kind, by their numbers.
struct CubeWork {
  std::vector<uint> captured{};
  std::vector<uint> relit{};
};

/// What one graph does to the probes.
struct ProbeWork {
  CubeWork irradiance{};
  CubeWork reflections{};
  bool with_lights = true;    ///< If not, it only adds a bounce to the direct light that the probes hold.
  bool first_bounce = false;  ///< It ignores the irradiance that the probes hold.
  bool real_time = false;     ///< Maps change gradually, and shadows may lag.
};

/// Decides which probes to draw again and which to relight. It needs no device.
class ProbeSchedule {
 public:
  ProbeSchedule() = default;
  /// Every probe starts out of date.
  explicit ProbeSchedule(const ProbeLayout& layout);

  /// Something within `changes` has moved; if there are none, it may be anywhere.
  void note_geometry(const ProbeLayout& layout, std::optional<std::span<const Sphere>> changes);
  void note_probe_moved(uint probe);
  void note_light();

  /// All that is out of date, in steps of bounded size. The result does not depend on what the probes held before.
  std::vector<ProbeWork> all_at_once(uint bounces);

  /// One real-time frame's share: up to so many irradiance probes, and one reflection probe. It is empty once the light
  /// has settled.
  ProbeWork next_share(uint captures, uint relights);

 private:
  struct Kind {
    /// For each probe: how much of what it sees has changed since it was drawn. It only grows, so all get their turn.
    std::vector<float> urgency{};
    uint next_relit = 0;
    uint relights_left = 0;

    void note(uint probe, float change);
    std::vector<uint> take_most_urgent(std::size_t count);
    CubeWork take_share(uint captures, uint relights);
  };

  Kind irradiance_;
  Kind reflections_;
  bool is_exact_ = false;  ///< The maps are what `all_at_once` would make.
};

}  // namespace rushlight::passes
