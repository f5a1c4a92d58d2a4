#pragma once

// A decoder fills an image that has the size which its format's header gave.

#include "import/reading.hpp"
#include "scene/material.hpp"

namespace rushlight::import {

uvec2 png_size(Bytes encoded);
void decode_png(Bytes encoded, scene::Image& image);

uvec2 jpeg_size(Bytes encoded);
void decode_jpeg(Bytes encoded, scene::Image& image);

uvec2 webp_size(Bytes encoded);
void decode_webp(Bytes encoded, scene::Image& image);

}  // namespace rushlight::import
