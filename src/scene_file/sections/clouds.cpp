#include "scene/cloud_members.hpp"
#include "scene_file/sections/members.hpp"
#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {
namespace {

/// The clouds at one time. Its images are there once the assets are loaded.
struct Draft {
  Clouds clouds{};
  std::optional<Asset<Texture>> weather_map{};
  std::optional<Asset<Texture>> shape_volume{};
  std::optional<Asset<Texture>> detail_volume{};
  std::optional<double> time{};
  dvec3 travelled{};  ///< Since time 0.

  [[nodiscard]] Clouds loaded() const {
    Clouds whole = clouds;
    if (weather_map) whole.weather_map = **weather_map;
    if (shape_volume) whole.shape_volume = **shape_volume;
    if (detail_volume) whole.detail_volume = **detail_volume;
    return whole;
  }
};

void read_motion(Table& table, Draft& draft) {
  const dvec3 before = to_glm(draft.clouds.velocity);
  double time = 0;
  table.read("time", time);
  table.read("velocity", draft.clouds.velocity, Range{.min = -scene::fastest_clouds, .max = scene::fastest_clouds});
  table.read("offset", draft.clouds.offset);
  const dvec3 velocity = to_glm(draft.clouds.velocity);
  draft.travelled += draft.time ? (before + velocity) / 2.0 * (time - *draft.time) : velocity * time;
  draft.time = time;
}

/// The offset makes up for changes of speed, and for a file that starts late, so that the clouds are where their
/// velocity has carried them.
void apply(Scene& scene, const Draft& from, const Draft& to, double share, double seconds) {
  Clouds clouds = blend(from.loaded(), to.loaded(), share);
  const double start = from.time.value_or(0);
  const double time = std::lerp(start, to.time.value_or(0), share);
  const dvec3 velocity = to_glm(clouds.velocity);
  const dvec3 travelled = from.travelled + (to_glm(from.clouds.velocity) + velocity) / 2.0 * (time - start);
  const double delay = scene.time() - seconds;
  clouds.offset = to_public(to_glm(clouds.offset) + (travelled - velocity * (time + delay)));
  scene.set_clouds(clouds);
}

}  // namespace

Mood read_clouds(const Value& section, Assets& assets) {
  const auto read = [&](Table& table, Draft& draft) {
    const auto read_image = [&](std::string_view key, std::optional<Asset<Texture>>& into) {
      if (const Value* file = table.find(key)) into = assets.ask_for_texture(*file);
    };
    read_image("weather_map", draft.weather_map);
    read_image("shape_volume", draft.shape_volume);
    read_image("detail_volume", draft.detail_volume);
    read_members(table, draft.clouds, scene::cloud_numbers, scene::cloud_colours);
    read_motion(table, draft);
  };
  return read_keyed<Draft>(section, read, apply);
}

}  // namespace rushlight::scene_file
