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

/// Smith's lambda for sheen (Conty Estevez and Kulla 2017), as in sheen.glsl.
float sheen_masking(float cosine, float alpha) {
  const float smoothness = (1 - alpha) * (1 - alpha);
  const vec4 terms = glm::mix(vec4(21.5473F, 3.82987F, 0.19823F, -1.97760F),
                              vec4(25.3245F, 3.32435F, 0.16801F, -1.27393F), smoothness);
  const float offset = std::lerp(-4.32054F, -4.85967F, smoothness);
  const auto fit = [&](float x) { return terms.x / (1 + terms.y * std::pow(x, terms.z)) + terms.w * x + offset; };
  return std::exp(cosine < 0.5F ? fit(cosine) : 2 * fit(0.5F) - fit(1 - cosine));
}

/// One row of the sheen's table. Lights crowd towards the horizon, where the lobe of a smooth sheen lies.
void add_sheen_row(std::vector<vec2>& table, float roughness, const std::vector<vec2>& circle) {
  const float alpha = std::pow(std::max(roughness, 0.07F), 2.0F);
  std::vector<vec4> lights_and_masking;
  for (uint i = 0; i < sample_count; ++i) {
    const float height = std::pow((static_cast<float>(i) + 0.5F) / sample_count, 2.0F);
    lights_and_masking.emplace_back(circle[i] * std::sqrt(1 - height * height), height, sheen_masking(height, alpha));
  }
  for (uint column = 0; column < brdf_table_side; ++column) {
    const float eye_cosine = std::max(std::pow(static_cast<float>(column) / (brdf_table_side - 1), 2.0F), 1e-3F);
    const vec3 to_eye(std::sqrt(1 - eye_cosine * eye_cosine), 0, eye_cosine);
    const float eye_masking = sheen_masking(eye_cosine, alpha);
    float sum = 0;
    for (const vec4 light : lights_and_masking) {
      const float half_cosine = glm::normalize(vec3(light) + to_eye).z;
      const float fibres = (2 + 1 / alpha) * std::pow(std::max(1 - half_cosine * half_cosine, 0.0F), 0.5F / alpha);
      sum += fibres / (4 * eye_cosine * (1 + eye_masking + light.w)) * 2 * std::sqrt(light.z);
    }
    // The fit of the masking lets it pass 1 at the horizon.
    table.emplace_back(std::min(sum / sample_count, 1.0F), 0);
  }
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
  for (uint row = 0; row < brdf_table_side; ++row) {
    add_sheen_row(table, static_cast<float>(row) / (brdf_table_side - 1), circle);
  }
  return table;
}

}  // namespace rushlight::bake
