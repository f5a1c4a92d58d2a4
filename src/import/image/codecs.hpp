#pragma once

// A decoder fills an image that has the size which its format's header gave. A reader makes the image itself.

#include "import/reading.hpp"
#include "scene/image.hpp"

namespace rushlight::import {

uvec2 png_size(Bytes encoded);
void decode_png(Bytes encoded, scene::Image& image);
/// These two take a file whose size has been checked. The values are grey or red, from 0 to 1, with all their bits.
uint png_bit_depth(Bytes encoded);
std::vector<float> decode_png_red(Bytes encoded);

uvec2 jpeg_size(Bytes encoded);
void decode_jpeg(Bytes encoded, scene::Image& image);

uvec2 webp_size(Bytes encoded);
void decode_webp(Bytes encoded, scene::Image& image);

uvec2 ktx2_size(Bytes encoded);
scene::Image read_ktx2(Bytes encoded, uvec2 size);

uvec2 dds_size(Bytes encoded);
scene::Image read_dds(Bytes encoded, uvec2 size);

}  // namespace rushlight::import
