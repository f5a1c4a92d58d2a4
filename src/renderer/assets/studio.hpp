#pragma once

// Lighting that shows any model well, at about 1 cd/m².

#include "rushlight/light.hpp"
#include "rushlight/picture.hpp"

namespace rushlight::renderer {

/// A dim backdrop, with soft boxes above the horizon and behind the usual camera for metal to reflect.
LinearPicture studio_panorama();

Light studio_key_light();

}  // namespace rushlight::renderer
