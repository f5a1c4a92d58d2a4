#pragma once

#include "renderer/stage/decal_set.hpp"

namespace rushlight::renderer {

/// The outline and the bumps of the print of a right boot, with its toe at the top.
const DecalImages& boot_sole();

}  // namespace rushlight::renderer
