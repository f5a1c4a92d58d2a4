#pragma once

#include <format>
#include <utility>

#include "rushlight/error.hpp"

namespace rushlight {

/// Throws an `Error` with a formatted message.
template <class... Arguments>
[[noreturn]] void fail(std::format_string<Arguments...> format, Arguments&&... arguments) {
  throw Error(std::format(format, std::forward<Arguments>(arguments)...));
}

/// Sends a formatted message to a log that may be empty.
template <class... Arguments>
void report(const Log& log, Severity severity, std::format_string<Arguments...> format, Arguments&&... arguments) {
  if (log) log(severity, std::format(format, std::forward<Arguments>(arguments)...));
}

}  // namespace rushlight
