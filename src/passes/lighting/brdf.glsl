// glTF's BRDF (Appendix B, with KHR_materials_specular), plus the energy that multiple scattering returns (Turquin
// 2019, "Practical multiple scattering compensation for microfacet models").
#ifndef RUSHLIGHT_LIGHTING_BRDF_GLSL
#define RUSHLIGHT_LIGHTING_BRDF_GLSL

#include "graph/images.glsl"
#include "passes/material/surface.glsl"

// Smoother than this, a point light's highlight is too small to land on any pixel.
const float least_roughness = 0.045;

// Kept apart, because skin blurs only the first.
struct Radiance {
  vec3 diffuse;
  vec3 specular;
};

const Radiance no_radiance = Radiance(vec3(0.0), vec3(0.0));

// What the BRDF needs of a surface and the direction it is seen from, whatever the light.
struct Reflector {
  vec3 normal;
  vec3 to_eye;
  float eye_cosine;
  float alpha_squared;
  float eye_masking;
  vec3 albedo;
  vec3 head_on;  // Specular reflectance, with compensation.
  vec3 grazing;
  vec2 coat;       // The same two for the non-metal alone, as one channel each. The diffuse layer gets what they leave.
  vec2 split_sum;  // What `head_on` and `grazing` each reflect of an even environment.
};

float smith_term(float cosine, float alpha_squared) {
  return cosine + sqrt(mix(cosine * cosine, 1.0, alpha_squared));
}

// `part` is one of the square tables of `bake::brdf_table`.
vec2 table_entry(Texture brdf_table, int part, float cosine, float roughness) {
  vec2 size = vec2(textureSize(float_textures[slot_of(brdf_table)], 0));
  vec2 entry = vec2(sqrt(cosine), roughness) * (size.x - 1.0) + vec2(0.0, part * size.x);
  return filtered(brdf_table, (entry + 0.5) / size).xy;
}

Reflector reflector_of(Surface surface, vec3 to_eye, Texture brdf_table) {
  Reflector reflector;
  reflector.normal = surface.normal;
  reflector.to_eye = to_eye;
  reflector.eye_cosine = clamp(dot(surface.normal, to_eye), 1e-3, 1.0);
  reflector.alpha_squared = square(square(max(surface.roughness, least_roughness)));
  reflector.eye_masking = smith_term(reflector.eye_cosine, reflector.alpha_squared);
  reflector.albedo = surface.base_colour * (1.0 - surface.metallic);
  reflector.coat = vec2(max_of(surface.reflectance), 1.0) * surface.specular_weight;
  reflector.split_sum = table_entry(brdf_table, 0, reflector.eye_cosine, surface.roughness);

  vec3 head_on = mix(surface.reflectance * surface.specular_weight, surface.base_colour, surface.metallic);
  vec3 compensation = 1.0 + head_on * (1.0 / (reflector.split_sum.x + reflector.split_sum.y) - 1.0);
  reflector.head_on = head_on * compensation;
  reflector.grazing = mix(surface.specular_weight, 1.0, surface.metallic) * compensation;
  return reflector;
}

float schlick_weight(float cosine) {
  float turn = saturate(1.0 - cosine);
  return square(square(turn)) * turn;
}

vec3 diffuse_albedo(Reflector reflector, float schlick) {
  return reflector.albedo * (1.0 - mix(reflector.coat.x, reflector.coat.y, schlick));
}

// `illuminance` is on a plane that faces the light, which must be above the surface's horizon.
void add_light(inout Radiance radiance, Reflector reflector, vec3 to_light, vec3 illuminance) {
  vec3 halfway = to_light + reflector.to_eye;
  halfway *= inversesqrt(max(dot(halfway, halfway), 1e-12));
  float light_cosine = dot(reflector.normal, to_light);
  float half_cosine = dot(reflector.normal, halfway);
  // The cross product keeps the sine exact at the peak of a sharp highlight, where 1 - cos² has no digits left.
  vec3 half_sine = cross(reflector.normal, halfway);
  float spread = dot(half_sine, half_sine) + half_cosine * half_cosine * reflector.alpha_squared;
  float masking = reflector.eye_masking * smith_term(light_cosine, reflector.alpha_squared);
  float lobe = reflector.alpha_squared / max(spread * spread * masking, 1e-20);

  float schlick = schlick_weight(dot(reflector.to_eye, halfway));
  vec3 arriving = illuminance * (light_cosine / pi);
  radiance.diffuse += arriving * diffuse_albedo(reflector, schlick);
  radiance.specular += arriving * lobe * mix(reflector.head_on, reflector.grazing, schlick);
}

#endif
