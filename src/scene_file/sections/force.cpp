#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {

Body read_force(Table& table, Assets& /*assets*/) {
  constexpr Range speeds{.min = -100, .max = 100};
  Force force;
  table.read("radius", force.radius, Range{.min = 0, .max = 100, .open_min = true});
  table.read("velocity", force.velocity, speeds);
  table.read("outflow", force.outflow, speeds);

  return with_item({}, [=](const Pose& pose) {
    Force posed = force;
    posed.position = to_public(pose.frame.position);
    posed.radius *= pose.frame.scale.x;
    posed.velocity = to_public(glm::clamp(pose.frame.rotation * to_glm(force.velocity), speeds.min, speeds.max));
    return posed;
  });
}

}  // namespace rushlight::scene_file
