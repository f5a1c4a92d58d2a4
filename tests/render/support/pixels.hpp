#pragma once

// Measuring pictures.

#include "base/math.hpp"
#include "rushlight/picture.hpp"

namespace rushlight::test {

vec4 at(const LinearPicture& picture, ivec2 pixel);
vec4 centre_of(const LinearPicture& picture);
vec4 mean_of(const LinearPicture& picture);
vec4 mean_of(const LinearPicture& picture, Rect region);
LinearPicture cropped(const LinearPicture& picture, Rect region);

/// The codes over 255, still sRGB-encoded.
LinearPicture codes_of(const Picture& picture);

/// These three compare red, green and blue.
float largest_difference(const LinearPicture& a, const LinearPicture& b);
double share_that_differs(const LinearPicture& a, const LinearPicture& b, float tolerance = 0);
/// In dB, for a peak of 1.
double psnr(const LinearPicture& a, const LinearPicture& b);

}  // namespace rushlight::test
