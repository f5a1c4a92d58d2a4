#pragma once

#include "render/surfaces/painted.hpp"

namespace rushlight::test {

inline const Water still_water{.waves = 0, .foam = 0};

inline scene::Material rough(vec3 albedo, float roughness = 1) {
  scene::Material material = matt(albedo);
  material.roughness = roughness;
  return material;
}

/// The length of the normal's level part.
inline float tilt_at(const LinearPicture& normals, ivec2 pixel) {
  return std::hypot(at(normals, pixel).x, at(normals, pixel).z);
}

/// Its root mean square over the picture.
inline double mean_tilt(const LinearPicture& normals) {
  double sum = 0;
  const int count = normals.size.width * normals.size.height;
  for (int i = 0; i < count; ++i)
    sum += std::pow(tilt_at(normals, {i % normals.size.width, i / normals.size.width}), 2);
  return std::sqrt(sum / count);
}

class Pond : public Painted {
 protected:
  ObjectId add_bed(float depth) { return scene.add(model_of({{.shape = ground(8, -depth), .material = rough(grey)}})); }

  /// All ground at `height`, 16 m across, from a map of 17 samples a side.
  void set_level_terrain(double height, const Trails& trails = {}) {
    scene.set_terrain({.heights = HeightMap({.width = 17, .height = 17}, std::vector<float>(std::size_t{17} * 17)),
                       .position = {.y = height},
                       .size = {.x = 16, .y = 1, .z = 16},
                       .trails = trails});
  }

  /// An unseen leg that stands from y = `foot` up by 1 m.
  ObjectId add_leg(double foot) {
    const ObjectId leg = scene.add(model_of({{.shape = ground(0.01F)}}));
    scene.set_options(leg, {.visible = false});
    scene.set_capsules(leg, {{.from = {.y = foot + 0.08}, .to = {.y = foot + 1}, .radius = 0.08}});
    return leg;
  }

  /// Steps from time 0. It ends at x = `end`.
  void walk(ObjectId leg, double speed, double seconds, double end = 0) {
    for (int step = 0; step <= std::lround(seconds * steps_per_second); ++step) {
      const double time = static_cast<double>(step) / steps_per_second;
      scene.move(leg, {.position = {.x = end - speed * (seconds - time)}});
      scene.set_time(time);
      scene.simulate();
    }
  }
};

}  // namespace rushlight::test
