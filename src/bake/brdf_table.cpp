#include "bake/brdf_table.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rushlight::bake {
namespace {

constexpr uint sample_count = 256;

/// Samples the normals that the eye can see (Dupuy and Benyoub 2023), which leaves only the light's masking to weigh.
vec2 integrate(float eye_cosine, float alpha, const std::vector<vec2>& circle) {
  const vec3 to_eye(std::sqrt(1 - eye_cosine * eye_cosine), 0, eye_cosine);
  const vec3 stretch(alpha, alpha, 1);
  const vec3 stretched_eye = glm::normalize(to_eye * stretch);
  vec2 sum(0);
  for (uint i = 0; i < sample_count; ++i) {
    const float height = std::lerp(1.0F, -stretched_eye.z, (static_cast<float>(i) + 0.5F) / sample_count);
    const vec3 on_cap(circle[i] * std::sqrt(1 - height * height), height);
    const vec3 halfway = glm::normalize((on_cap + stretched_eye) * stretch);
    const float cosine = glm::reflect(-to_eye, halfway).z;
    if (cosine <= 0) continue;
    const float masking = 2 * cosine / (cosine + std::sqrt(std::lerp(cosine * cosine, 1.0F, alpha * alpha)));
    const float schlick = std::pow(std::max(1 - glm::dot(to_eye, halfway), 0.0F), 5.0F);
    sum += masking * vec2(1 - schlick, schlick);
  }
  return sum / float{sample_count};
}

}  // namespace

std::vector<vec2> brdf_table() {
  std::vector<vec2> circle;
  for (uint i = 0; i < sample_count; ++i) {
    const double angle = 2 * std::numbers::pi * std::numbers::phi * i;
    circle.emplace_back(std::cos(angle), std::sin(angle));
  }
  std::vector<vec2> table;
  for (uint row = 0; row < brdf_table_side; ++row) {
    for (uint column = 0; column < brdf_table_side; ++column) {
      const vec2 roots = vec2(column, row) / (brdf_table_side - 1.0F);
      const vec2 cosine_and_alpha = glm::max(roots * roots, 1e-3F);
      table.push_back(integrate(cosine_and_alpha.x, cosine_and_alpha.y, circle));
    }
  }
  return table;
}

}  // namespace rushlight::bake
