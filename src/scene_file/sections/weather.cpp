#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {

Mood read_weather(const Value& section, Assets& /*assets*/) {
  const auto read = [](Table& table, Weather& weather) {
    table.read("wind", weather.wind, Range{.min = -100, .max = 100});
    table.read("gustiness", weather.gustiness, fraction);
    table.read("rain", weather.rain, fraction);
    table.read("wetness", weather.wetness, fraction);
  };
  return read_keyed<Weather>(section, read, [](Scene& scene, const Weather& from, const Weather& to, double share) {
    scene.set_weather(blend(from, to, share));
  });
}

}  // namespace rushlight::scene_file
