#include "kit/anatomy.hpp"
#include "kit/materials.hpp"
#include "kit/rocks.hpp"
#include "props/props.hpp"

namespace rushlight::props {

using namespace kit;

Model skull() {
  return {.parts = {{materials::bone, kit::skull()}}};
}

Model bone() {
  return {.parts = {{materials::bone, placed(thigh_bone(), moved({0, 0.026F, 0}))}}};
}

Model remains() {
  Random random(51);
  Model model{.parts = {{materials::bone, rib_cage(), {tilted(0.25F, {0, 0, 1})}}}};
  model.add(skull(), {moved({0.12F, 0.03F, 0.4F}) * turned(0.5F) * tilted(0.5F, {-0.6F, 0, 1})});
  std::vector<mat4> places(11);
  for (mat4& place : places) {
    const vec3 at = heading(random.angle()) * random.between(0.22F, 0.65F) - vec3(0, 0, 0.2F);
    const float facing = random.angle();
    place = moved(at) * turned(facing) * scaled(vec3(random.between(0.45F, 1)));
  }
  model.add(bone(), places);
  return model;
}

Model pebble() {
  Random random(52);
  return {.parts = {
              {materials::stone, placed(broken_rock({0.1F, 0.055F, 0.08F}, 12, 100, random), moved({0, 0.015F, 0}))}}};
}

Model rubble() {
  Random random(53);
  return rubble_heap(1.2F, 0.55F, random);
}

}  // namespace rushlight::props
