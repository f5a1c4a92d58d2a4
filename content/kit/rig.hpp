#pragma once

#include <vector>

#include "kit/model.hpp"

namespace rushlight::kit {

/// Adds a joint at each point but the last, which is the tip of the last bone.
void add_chain(std::vector<Joint>& joints, std::optional<uint> parent, const std::vector<std::string>& names,
               const std::vector<vec3>& points);

/// Binds each vertex to the nearest four of the bones `among`. A bone that is `softness` metres farther than the
/// nearest has 37% of its weight.
Mesh skinned(Mesh mesh, const std::vector<Joint>& joints, const std::vector<uint>& among, float softness = 0.02F);

/// Where a pose puts a joint, in the model's space.
vec3 position_in(const Pose& pose, const std::vector<Joint>& joints, uint joint);

/// Turns `lower` and its parent so that the tip of `lower` is at `target`, or as near as it reaches, with the joint
/// between them bent towards `bend`. The joints above must be posed already.
void reach(Pose& pose, const std::vector<Joint>& joints, uint lower, vec3 target, vec3 bend);

/// Radians about X (which tips +Y towards +Z), then Y, then Z.
quat rotation(float pitch, float yaw = 0, float roll = 0);

}  // namespace rushlight::kit
