#pragma once

#include <vector>

#include "passes/probes/probes.h"
#include "rushlight/probes.hpp"

namespace rushlight::passes {

/// Where one probe is.
struct ProbeSite {
  dvec3 position{};
  double spacing = 0;  ///< The shortest side of its cell.
  double reach = 0;    ///< To the furthest point that asks it for light.

  bool operator==(const ProbeSite&) const = default;
};

/// Numbers a scene's probes. Each reflection probe is also a volume of one probe, and those come first.
class ProbeLayout {
 public:
  ProbeLayout() = default;
  ProbeLayout(const std::vector<ReflectionProbe>& reflection_probes, const std::vector<IrradianceVolume>& volumes);

  /// A volume, or a reflection probe's box.
  struct Grid {
    Box box{};
    double fade = 0;
    uvec3 counts{1};
    uint first_probe = 0;

    [[nodiscard]] dvec3 cell_size() const { return (box.max - box.min) / dvec3(counts); }
  };

  /// In order of precedence: volumes before reflection probes, and the smaller first.
  [[nodiscard]] const std::vector<Grid>& grids() const { return grids_; }
  [[nodiscard]] const std::vector<ProbeSite>& sites() const { return sites_; }
  [[nodiscard]] uint probe_count() const { return static_cast<uint>(sites_.size()); }
  [[nodiscard]] uint reflection_count() const { return reflection_count_; }
  [[nodiscard]] bool is_reflection_probe(const Grid& grid) const { return grid.first_probe < reflection_count(); }

  // For shaders whose world has its origin at `origin`.
  [[nodiscard]] VolumeData volume_data(const Grid& grid, dvec3 origin) const;
  [[nodiscard]] ReflectionProbeData reflection_data(const Grid& grid, dvec3 origin) const;

 private:
  void add_grid(Grid grid, dvec3 first_position);

  uint reflection_count_ = 0;
  std::vector<Grid> grids_;
  std::vector<ProbeSite> sites_;
};

}  // namespace rushlight::passes
