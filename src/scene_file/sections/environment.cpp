#include "scene_file/sections/colour.hpp"
#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {

void read_environment(Table& table, Contents& contents) {
  double intensity = 1;
  table.read("intensity", intensity, not_negative);
  const Value* source = table.one_of({"file", "colour", "kelvin"});
  if (source == nullptr || source->key != "file") {
    const Environment uniform(read_light_colour(table));
    contents.set_environment = [=](Scene& scene) { scene.set_environment(uniform, intensity); };
    return;
  }
  const auto load = [](const std::filesystem::path& path, const Log&) { return Environment::load(path); };
  const auto panorama = contents.assets.ask<Environment>(*source, load);
  contents.set_environment = [=](Scene& scene) { scene.set_environment(*panorama, intensity); };
}

}  // namespace rushlight::scene_file
