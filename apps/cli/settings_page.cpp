#include <format>
#include <print>

#include "commands.hpp"

namespace rushlight::cli {

namespace {

constexpr std::string_view introduction = R"(# Settings

Change one with `--set KEY=VALUE` on the command line, or with `view.settings().set(key, value)` in C++. Keys and
choices match in any letter case. This page is the output of `rushlight settings`.)";

std::string_view group_of(std::string_view key) {
  return key.substr(0, key.find('.'));
}

std::string default_of(const SettingInfo& setting) {
  if (const auto* number = std::get_if<double>(&setting.initial)) return std::format("`{:g}`", *number);
  if (const auto* on = std::get_if<bool>(&setting.initial)) return std::format("`{}`", *on);
  const auto& text = std::get<std::string>(setting.initial);
  return text.empty() ? "none" : std::format("`{}`", text);
}

std::string values_of(const SettingInfo& setting) {
  if (std::holds_alternative<bool>(setting.initial)) return "`true`, `false`";
  if (std::holds_alternative<double>(setting.initial)) {
    const std::string unit = setting.unit.empty() ? "" : " " + setting.unit;
    return std::format("{:.10g} to {:.10g}{}{}", setting.min, setting.max, unit, setting.whole ? ", whole" : "");
  }
  if (setting.choices.empty()) return "a path";

  std::string list;
  for (const std::string& choice : setting.choices) {
    list += std::format("{}`{}`", list.empty() ? "" : ", ", choice);
  }
  return list;
}

}  // namespace

void print_settings() {
  std::println("{}", introduction);
  std::string group;
  for (const SettingInfo& setting : Settings::all()) {
    if (group_of(setting.key) != group) {
      group = group_of(setting.key);
      std::println("\n## {}\n\n| Key | Default | Values | Meaning |\n| --- | --- | --- | --- |", group);
    }
    std::println("| `{}` | {} | {} | {} |", setting.key, default_of(setting), values_of(setting), setting.help);
  }
}

}  // namespace rushlight::cli
