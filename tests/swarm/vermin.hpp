#pragma once

#include <algorithm>

#include "render/support/rig.hpp"

namespace rushlight::test {

/// A rig with a swarm over the 4 m square that it sees.
class Vermin : public Rig {
 protected:
  /// A long body of a few hundred triangles and a head of another material. In its clip, it hops.
  static Model animal() {
    static const Model model = [] {
      scene::Primitive body = sphere({0, 1, 0}, 1, 12);
      for (vec3& position : body.positions) position.z *= 3;
      scene::Model parts = assemble({{body, matt(vec3(0.3F))}, {box({0, 1, 3}, vec3(0.4F)), matt({0.5F, 0, 0})}});
      for (uint node = 0; node < 2; ++node) {
        parts.animations.resize(1, {.name = "run", .duration = 0.4});
        parts.animations[0].channels.push_back(
            {.node = node, .times = {0, 0.2F, 0.4F}, .values = {0, 0, 0, 0, 1, 0, 0, 0, 0}});
      }
      return baked(parts);
    }();
    return model;
  }

  static Swarm rats(int count) {
    return {.model = animal(), .clip = "run", .count = count, .length = 0.25, .size = {.x = 4, .z = 4}, .density = 200};
  }

  /// 1 m up. Rats that fear 5 lux flee it within `radius` on the ground.
  static Light torch(double radius, dvec2 place = {}) {
    return {.intensity = 5 * (radius * radius + 1), .position = {.x = place.x, .y = 1, .z = place.y}};
  }

  /// In calls of at most a second, which is all that one simulates.
  void play(double seconds) {
    scene.simulate();
    for (const double end = scene.time() + seconds; scene.time() < end;) {
      scene.set_time(std::min(scene.time() + 1, end));
      scene.simulate();
    }
  }

  std::ptrdiff_t count_within(double radius, dvec2 centre = {}) {
    return std::ranges::count_if(scene.swarm_positions(),
                                 [&](Vec3 rat) { return glm::distance(dvec2(rat.x, rat.z), centre) < radius; });
  }
};

}  // namespace rushlight::test
