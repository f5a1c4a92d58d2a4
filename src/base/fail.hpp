#pragma once

#include <format>
#include <string>

#include "rushlight/error.hpp"

namespace rushlight {

/// `std::vformat`, compiled once. Inline, it adds seconds to every file that can fail.
std::string format_message(std::string_view format, std::format_args arguments);

/// Throws an `Error` with a formatted message.
template <class... Arguments>
[[noreturn]] void fail(std::format_string<Arguments...> format, Arguments&&... arguments) {
  throw Error(format_message(format.get(), std::make_format_args(arguments...)));
}

/// Sends a formatted message to a log that may be empty.
template <class... Arguments>
void report(const Log& log, Severity severity, std::format_string<Arguments...> format, Arguments&&... arguments) {
  if (log) log(severity, format_message(format.get(), std::make_format_args(arguments...)));
}

}  // namespace rushlight
