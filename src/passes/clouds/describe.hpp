#pragma once

// From the public `Clouds` to what shaders take. It needs no device.

#include "passes/clouds/clouds.h"
#include "passes/sky/sky_scene.hpp"

namespace rushlight::passes {

/// How far they have moved at that time.
dvec3 drift_of(const Clouds& clouds, double time);

CloudField field_of(const Clouds& clouds, const CloudTextures& textures, dvec3 eye, double time);
CloudLook look_of(const Clouds& clouds);
CloudShadowData shadow_over(const CloudField& field, vec3 to_light, double strength);

/// Roughly the share by which the clouds' picture differs between two scenes, apart from their motion.
double change_between(const SkyScene& before, const SkyScene& after);

}  // namespace rushlight::passes
