#pragma once

#include <optional>

#include "rushlight/sky.hpp"

namespace rushlight::passes {

/// All of a scene that its sky depends on, without what a view's settings turn off.
struct SkyScene {
  std::optional<Sky> sky{};  ///< It has angles, not an hour.

  bool operator==(const SkyScene&) const = default;
};

}  // namespace rushlight::passes
