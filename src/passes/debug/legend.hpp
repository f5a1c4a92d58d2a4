#pragma once

#include <optional>
#include <string>
#include <vector>

#include "passes/debug/debug.h"
#include "scene/settings.hpp"

namespace rushlight::passes {

/// What a measured view's colours stand for.
struct Legend {
  std::string title;
  Scale scale;
  std::vector<std::string> labels;  ///< One for each stop.
};

/// None for a view that is shown as it is.
std::optional<Legend> legend_of(setting::ViewMode mode);

/// Its text, in `legend_width` x `legend_height` pixels of 0 or 1.
std::vector<uint> lettering_of(const Legend& legend);

}  // namespace rushlight::passes
