#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {
namespace {

constexpr Range densities{.min = 0, .max = 1000};
constexpr Range lengths{.min = 0.001, .max = 1e9};
constexpr Range levels{.min = -1e9, .max = 1e9};

GroundFog read_ground_fog(const Value& value, GroundFog ground) {
  return read_table(value, [&](Table& table) {
    table.read("density", ground.density, densities);
    table.read("height", ground.height, lengths);
    table.read("level", ground.level, levels);
    table.read("wisps", ground.wisps, fraction);
    table.read("wisp_size", ground.wisp_size, lengths);
    return ground;
  });
}

}  // namespace

Mood read_fog(const Value& section, Assets& /*assets*/) {
  const auto read = [](Table& table, Fog& fog) {
    table.read("density", fog.density, densities);
    table.read("level", fog.level, levels);
    table.read("height", fog.height, lengths);
    table.read("noise", fog.noise, fraction);
    table.read("noise_size", fog.noise_size, lengths);
    if (const Value* ground = table.find("ground")) fog.ground = read_ground_fog(*ground, fog.ground);
    table.read("albedo", fog.albedo, fraction);
    table.read("anisotropy", fog.anisotropy, Range{.min = -0.9, .max = 0.9});
    table.read("ambient", fog.ambient, Range{.min = 0, .max = 100});
  };
  return read_keyed<Fog>(section, read, [](Scene& scene, const Fog& from, const Fog& to, double share) {
    scene.set_fog(blend(from, to, share));
  });
}

Body read_fog_box(Table& table, Assets& /*assets*/) {
  const dvec3 size = table.need("size").extent(lengths);
  FogBox box;
  table.read("density", box.density, densities);
  table.read("fade", box.fade, Range{.min = 0, .max = 1e9});

  return with_item({}, [size, box](const Pose& pose) {
    Frame frame = pose.frame;
    frame.scale *= size;
    return FogBox{.transform = frame.transform(), .density = box.density, .fade = box.fade * pose.frame.scale.x};
  });
}

}  // namespace rushlight::scene_file
