#pragma once

// Every section of the format. To add one, write its function in a file of this folder and list it here.

#include <array>
#include <string_view>

#include "scene_file/reader.hpp"
#include "scene_file/table.hpp"

namespace rushlight::scene_file {

/// Written [[key]], any number of times. `read` asks for the section's own keys; those of `Placement` come with it.
struct ThingSection {
  std::string_view key;
  Body (*read)(Table& table, Assets& assets);
};

/// Written [key], once. It is read after the file's includes, so that it overrides them.
struct SingleSection {
  std::string_view key;
  void (*read)(Table& table, Contents& contents);
};

/// Written [key] once, or [[key]] once for each of several times. It replaces that of the file's includes.
struct KeyedSection {
  std::string_view key;
  Mood (*read)(const Value& section, Assets& assets);
};

/// Refuses a name that is not one of a model's clips or materials.
void check_name(const Place& place, std::string_view kind, const std::string& name, const Names& known);

Body read_model(Table& table, Assets& assets);
Body read_light(Table& table, Assets& assets);
Body read_camera(Table& table, Assets& assets);
Body read_decal(Table& table, Assets& assets);
Body read_emitter(Table& table, Assets& assets);
Body read_fog_box(Table& table, Assets& assets);
Body read_terrain_decal(Table& table, Assets& assets);
Body read_force(Table& table, Assets& assets);
Body read_reflection_probe(Table& table, Assets& assets);
Body read_lure(Table& table, Assets& assets);
Body read_irradiance_volume(Table& table, Assets& assets);

/// It puts nothing in the scene: other things are attached to it or look at it.
inline Body read_marker(Table& /*table*/, Assets& /*assets*/) {
  return {};
}

void read_environment(Table& table, Contents& contents);
void read_navigation(Table& table, Contents& contents);
void read_settings(Table& table, Contents& contents);
void read_terrain(Table& table, Contents& contents);

Mood read_water(const Value& section, Assets& assets);
Mood read_fog(const Value& section, Assets& assets);
Mood read_clouds(const Value& section, Assets& assets);
Mood read_sky(const Value& section, Assets& assets);
Mood read_swarm(const Value& section, Assets& assets);
Mood read_weather(const Value& section, Assets& assets);

inline constexpr std::array thing_sections{
    ThingSection{"model", read_model},
    ThingSection{"light", read_light},
    ThingSection{"camera", read_camera},
    ThingSection{"decal", read_decal},
    ThingSection{"emitter", read_emitter},
    ThingSection{"fog_box", read_fog_box},
    ThingSection{"terrain_decal", read_terrain_decal},
    ThingSection{"force", read_force},
    ThingSection{"reflection_probe", read_reflection_probe},
    ThingSection{"irradiance_volume", read_irradiance_volume},
    ThingSection{"lure", read_lure},
    ThingSection{"marker", read_marker},
};

inline constexpr std::array single_sections{
    SingleSection{"environment", read_environment},
    SingleSection{"navigation", read_navigation},
    SingleSection{"settings", read_settings},
    SingleSection{"terrain", read_terrain},
};

inline constexpr std::array keyed_sections{
    KeyedSection{"water", read_water}, KeyedSection{"fog", read_fog},     KeyedSection{"clouds", read_clouds},
    KeyedSection{"sky", read_sky},     KeyedSection{"swarm", read_swarm}, KeyedSection{"weather", read_weather},
};

}  // namespace rushlight::scene_file
