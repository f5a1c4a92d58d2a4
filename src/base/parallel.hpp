#pragma once

#include <cstddef>
#include <functional>

namespace rushlight {

/// Calls `work` for each index below `count`, on every core. If calls throw, the lowest index's exception is rethrown,
/// so that the same input always gives the same error.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace rushlight
