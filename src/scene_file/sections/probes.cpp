#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {
namespace {

/// The scene's boxes are upright and square with its axes, so one that is turned grows to hold its corners.
Bounds box_round(const Frame& frame, dvec3 size) {
  Box box;
  for (int corner = 0; corner < 8; ++corner) {
    box.include(frame.point(size * (dvec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 0.5)));
  }
  return {.min = to_public(box.min), .max = to_public(box.max)};
}

}  // namespace

Body read_reflection_probe(Table& table, Assets& /*assets*/) {
  const dvec3 size = table.need("size").extent(positive);
  ReflectionProbe probe;
  table.read("fade", probe.fade, not_negative);
  dvec3 capture(0);
  if (const Value* point = table.find("capture_point")) {
    capture = point->vector();
    if (glm::any(glm::greaterThan(glm::abs(capture), size / 2.0))) {
      point->place.refuse("{} must lie within the box; it is measured from the box's centre", point->label);
    }
  }

  return with_item({}, [=](const Pose& pose) {
    ReflectionProbe posed = probe;
    posed.box = box_round(pose.frame, size);
    posed.capture_point =
        to_public(glm::clamp(pose.frame.point(capture), to_glm(posed.box.min), to_glm(posed.box.max)));
    posed.fade *= pose.frame.scale.x;
    return posed;
  });
}

Body read_irradiance_volume(Table& table, Assets& /*assets*/) {
  const dvec3 size = table.need("size").extent(positive);
  IrradianceVolume volume;
  table.read("spacing", volume.spacing, positive);
  table.read("fade", volume.fade, not_negative);

  return with_item({}, [=](const Pose& pose) {
    IrradianceVolume posed = volume;
    posed.box = box_round(pose.frame, size);
    posed.spacing *= pose.frame.scale.x;
    posed.fade *= pose.frame.scale.x;
    return posed;
  });
}

}  // namespace rushlight::scene_file
