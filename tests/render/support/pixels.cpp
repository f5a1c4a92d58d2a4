#include "render/support/pixels.hpp"

#include <algorithm>
#include <cmath>

namespace rushlight::test {
namespace {

/// For each pixel. NaN counts as infinitely different.
std::vector<vec3> differences(const LinearPicture& a, const LinearPicture& b) {
  std::vector<vec3> all;
  for (int i = 0; i < a.size.width * a.size.height; ++i) {
    const ivec2 pixel(i % a.size.width, i / a.size.width);
    const vec3 difference = glm::abs(at(a, pixel) - at(b, pixel));
    all.push_back(glm::mix(difference, vec3(INFINITY), glm::isnan(difference)));
  }
  return all;
}

float largest_of(vec3 value) {
  return std::max({value.r, value.g, value.b});
}

}  // namespace

vec4 at(const LinearPicture& picture, ivec2 pixel) {
  const std::size_t first = std::size_t{4} * (pixel.y * picture.size.width + pixel.x);
  const std::vector<float>& values = picture.rgba;
  return {values.at(first), values.at(first + 1), values.at(first + 2), values.at(first + 3)};
}

vec4 centre_of(const LinearPicture& picture) {
  return at(picture, ivec2(to_glm(picture.size)) / 2);
}

vec4 mean_of(const LinearPicture& picture) {
  dvec4 sum(0);
  for (std::size_t i = 0; i < picture.rgba.size(); ++i) sum[static_cast<int>(i % 4)] += picture.rgba[i];
  return sum / static_cast<double>(picture.size.width * picture.size.height);
}

vec4 mean_of(const LinearPicture& picture, Rect region) {
  return mean_of(cropped(picture, region));
}

LinearPicture cropped(const LinearPicture& picture, Rect region) {
  LinearPicture part{.size = {.width = region.width, .height = region.height}};
  for (int i = 0; i < region.width * region.height; ++i) {
    const vec4 value = at(picture, {region.x + i % region.width, region.y + i / region.width});
    part.rgba.insert(part.rgba.end(), {value.r, value.g, value.b, value.a});
  }
  return part;
}

LinearPicture codes_of(const Picture& picture) {
  LinearPicture codes{.size = picture.size};
  for (const std::uint8_t code : picture.rgba) codes.rgba.push_back(static_cast<float>(code) / 255);
  return codes;
}

float largest_difference(const LinearPicture& a, const LinearPicture& b) {
  float largest = 0;
  for (const vec3 difference : differences(a, b)) largest = std::max(largest, largest_of(difference));
  return largest;
}

double share_that_differs(const LinearPicture& a, const LinearPicture& b, float tolerance) {
  const std::vector<vec3> all = differences(a, b);
  const auto count = std::ranges::count_if(all, [&](vec3 difference) { return largest_of(difference) > tolerance; });
  return static_cast<double>(count) / static_cast<double>(all.size());
}

double psnr(const LinearPicture& a, const LinearPicture& b) {
  const std::vector<vec3> all = differences(a, b);
  double sum = 0;
  for (const vec3 difference : all) sum += glm::dot(difference, difference) / 3;
  return -10 * std::log10(sum / static_cast<double>(all.size()));
}

}  // namespace rushlight::test
