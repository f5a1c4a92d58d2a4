#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "rushlight/settings.hpp"

namespace rushlight::scene {

/// Every setting, in the order of declaration.
std::vector<SettingInfo>& declared_settings();

/// Declaring a setting lists it everywhere. Calling it reads it: `setting::bloom_enabled(settings)`.
class Setting {
 protected:
  explicit Setting(SettingInfo info) : key_(info.key) { declared_settings().push_back(std::move(info)); }

  template <class Value>
  [[nodiscard]] const Value& read(const Settings& settings) const {
    return std::get<Value>(settings.get(key_));
  }

 private:
  std::string key_;
};

struct Switch : Setting {
  Switch(const char* key, bool initial, const char* help) : Setting({.key = key, .help = help, .initial = initial}) {}

  bool operator()(const Settings& settings) const { return read<bool>(settings); }
};

struct Range {
  double min = 0;
  double max = 0;
  const char* unit = "";
};

template <class Value>
struct Number : Setting {
  Number(const char* key, double initial, Range range, const char* help)
      : Setting({.key = key,
                 .help = help,
                 .initial = initial,
                 .unit = range.unit,
                 .min = range.min,
                 .max = range.max,
                 .whole = std::is_integral_v<Value>}) {}

  Value operator()(const Settings& settings) const { return static_cast<Value>(read<double>(settings)); }
};

/// `names` are in the order of the enumeration, and the first is the default.
template <class Enum>
struct Choice : Setting {
  Choice(const char* key, const std::vector<std::string>& names, const char* help)
      : Setting({.key = key, .help = help, .initial = names.front(), .choices = names}), names_(names) {}

  Enum operator()(const Settings& settings) const {
    return static_cast<Enum>(std::ranges::find(names_, read<std::string>(settings)) - names_.begin());
  }

 private:
  std::vector<std::string> names_;
};

/// Empty by default.
struct Path : Setting {
  Path(const char* key, const char* help) : Setting({.key = key, .help = help, .initial = std::string()}) {}

  const std::string& operator()(const Settings& settings) const { return read<std::string>(settings); }
};

}  // namespace rushlight::scene
