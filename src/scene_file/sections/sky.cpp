#include "scene/sky_members.hpp"
#include "scene_file/sections/members.hpp"
#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {

Mood read_sky(const Value& section, Assets& /*assets*/) {
  const auto read = [](Table& table, Sky& sky) {
    for (const std::string_view angle : {"sun_elevation", "sun_azimuth", "moon_elevation", "moon_azimuth"}) {
      const Value* given = table.one_of({"hour", angle});
      if (given != nullptr && given->key == angle) sky = with_angles(sky);
    }
    table.read("hour", sky.hour, Range{.min = -scene::most_hours, .max = scene::most_hours});
    read_members(table, sky, scene::sky_numbers, scene::sky_colours);
  };
  return read_keyed<Sky>(section, read, [](Scene& scene, const Sky& from, const Sky& to, double share) {
    scene.set_sky(blend(from, to, share));
  });
}

}  // namespace rushlight::scene_file
