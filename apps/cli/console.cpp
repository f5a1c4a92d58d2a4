#include "console.hpp"

#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <format>
#include <nlohmann/json.hpp>
#include <print>

namespace rushlight::cli {

void Console::say(Severity severity, std::string_view message) {
  std::string_view label = "note";
  if (severity == Severity::warning) label = "warning";
  if (severity == Severity::error) {
    label = "error";
    ++errors_;
  }
  // Not std::print, which throws if the stream is closed: this runs inside the driver's callbacks.
  std::fputs(std::format("rushlight: {}: {}\n", label, message).c_str(), stderr);
}

void Console::show_progress(std::string_view unit, int done, int total) {
  if (isatty(STDERR_FILENO) == 0) return;
  constexpr int bar_width = 32;
  const std::string filled(static_cast<std::size_t>(std::lround(double{bar_width} * done / total)), '#');
  std::print(stderr, "rushlight: [{:.<{}}] {} of {} {}{}", filled, bar_width, done, total, unit,
             done < total ? '\r' : '\n');
}

Log Console::log() {
  return [this](Severity severity, std::string_view message) { say(severity, message); };
}

void Console::throw_if_failed() const {
  if (errors_ > 0) throw Error("stopped because of the errors above");
}

void print_json(const nlohmann::ordered_json& object) {
  constexpr int one_line = -1;
  std::println("{}", object.dump(one_line, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace rushlight::cli
