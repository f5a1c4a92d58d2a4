#include <algorithm>

#include "base/text.hpp"
#include "import/reading.hpp"
#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {
namespace {

SettingValue value_for(const SettingInfo& info, const Value& value) {
  if (std::holds_alternative<bool>(info.initial)) return value.flag();
  if (std::holds_alternative<double>(info.initial)) return value.number({.min = info.min, .max = info.max});
  const bool is_path = info.choices.empty() && !value.text().empty();
  return is_path ? std::filesystem::absolute(value.file()).string() : value.text();
}

/// TOML makes tables of dotted keys, and a setting's key is the dotted one.
void flatten(const Value& value, const std::string& key, std::map<std::string, const Value*>& into) {
  if (value.type == Value::Type::table) {
    for (const Value& member : value.members) flatten(member, key + "." + member.key, into);
  } else if (!into.emplace(lower_case(key), &value).second) {
    value.place.refuse("{} is set twice", value.label);
  }
}

}  // namespace

void read_settings(Table& table, Contents& contents) {
  std::map<std::string, const Value*> given;
  for (const Value& member : table.value().members) flatten(*table.find(member.key), member.key, given);

  const std::vector<SettingInfo> all = Settings::all();
  Settings checked;
  for (const auto& [key, value] : given) {
    const auto info = std::ranges::find(all, key, &SettingInfo::key);
    if (info == all.end()) {
      Names keys;
      for (const SettingInfo& each : all) keys.push_back(each.key);
      const std::string typed = import::excerpt(key);
      value->place.refuse("there is no setting \"{}\"; the nearest is {}", typed, nearest(typed, keys));
    }
    const SettingValue setting = value_for(*info, *value);
    value->place.blame([&] { checked.set(key, setting); });
    contents.settings[key] = setting;
  }
}

}  // namespace rushlight::scene_file
