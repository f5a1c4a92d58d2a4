#pragma once

// Parts of people, at life size. Each faces +Z.

#include "kit/mesh.hpp"

namespace rushlight::kit {

/// About the middle of the head, with closed eyes, and a brow darkened for wearing under a hood.
Mesh head(bool bearded);

/// A deep, peaked hood that fits `head`, and gathers round the neck.
Mesh hood();

/// A left hand with its wrist at the origin, closed round a bar that runs along X at `grip`.
Mesh fist();
inline constexpr vec3 grip{0, -0.022F, 0.078F};

/// It has no jaw, and rests on Y = 0.
Mesh skull();

/// About the origin, with its knee towards +Z.
Mesh thigh_bone();

/// A spine and ribs that lie on their back on Y = 0, with the neck towards +Z.
Mesh rib_cage();

}  // namespace rushlight::kit
