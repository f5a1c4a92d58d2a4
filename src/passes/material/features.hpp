#pragma once

#include <array>
#include <cstdint>

#include "passes/geometry/geometry.hpp"
#include "rushlight/settings.hpp"

namespace rushlight::passes {

/// Knows which `feature_` bits a changing set of materials has.
class FeatureCount {
 public:
  /// `sign` is 1 for a material that joins, and -1 for one that leaves.
  void count(uint features, int sign);
  [[nodiscard]] uint present() const;

 private:
  std::array<std::int64_t, feature_count> users_{};
};

/// Those of `features` that the settings leave on.
uint enabled_features(const Settings& settings, uint features);

/// The same instances, without the motions that the settings turn off.
Instances allowed_by(const Settings& settings, Instances instances);

}  // namespace rushlight::passes
