// The lobe of KHR_materials_sheen: Conty Estevez and Kulla 2017, "Production Friendly Microfacet Sheen BRDF".
#ifndef RUSHLIGHT_LIGHTING_SHEEN_GLSL
#define RUSHLIGHT_LIGHTING_SHEEN_GLSL

#include "passes/lighting/brdf.glsl"

// As in `bake::brdf_table`.
const float least_sheen_roughness = 0.07;

float sheen_masking_fit(float cosine, float alpha) {
  float smoothness = square(1.0 - alpha);
  vec4 terms = mix(vec4(21.5473, 3.82987, 0.19823, -1.97760), vec4(25.3245, 3.32435, 0.16801, -1.27393), smoothness);
  float offset = mix(-4.32054, -4.85967, smoothness);
  return terms.x / (1.0 + terms.y * pow(max(cosine, 1e-6), terms.z)) + terms.w * cosine + offset;
}

// Smith's lambda for the fibres.
float sheen_masking(float cosine, float alpha) {
  float fit = sheen_masking_fit(min(cosine, 1.0 - cosine), alpha);
  return exp(cosine < 0.5 ? fit : 2.0 * sheen_masking_fit(0.5, alpha) - fit);
}

// Times the light's cosine.
float sheen_lobe(Reflector base, float roughness, vec3 to_light) {
  float alpha = square(max(roughness, least_sheen_roughness));
  vec3 halfway = renormalise_or(to_light + base.to_eye, base.normal);
  float sine_squared = max(1.0 - square(dot(base.normal, halfway)), 1e-8);
  float fibres = (2.0 + 1.0 / alpha) * pow(sine_squared, 0.5 / alpha) / (2.0 * pi);
  float light_cosine = saturate(dot(base.normal, to_light));
  float masking = 1.0 + sheen_masking(base.eye_cosine, alpha) + sheen_masking(light_cosine, alpha);
  return fibres / (4.0 * base.eye_cosine * masking);
}

// What a white sheen reflects of an even environment.
float sheen_albedo(Texture brdf_table, float cosine, float roughness) {
  return table_entry(brdf_table, 1, cosine, roughness).x;
}

#endif
